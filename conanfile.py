"""The library's recipe for Conan 2: `conan create . -s compiler.cppstd=20`."""

import re
from pathlib import Path
from typing import ClassVar

from conan import ConanFile
from conan.tools.build import check_min_cppstd, stdcpp_library
from conan.tools.cmake import CMake, CMakeToolchain, cmake_layout
from conan.tools.files import copy, load, rmdir


class SouillerRecipe(ConanFile):
    name = "souiller"
    description = "Snake, Battlesnake and mahjong solitaire as a pure step(state, input)"
    license = "MIT"
    package_type = "library"
    languages = "C++"
    settings = "os", "arch", "compiler", "build_type"
    # There is no option fPIC, since the library is always position-independent.
    options: ClassVar = {"shared": [True, False]}
    default_options: ClassVar = {"shared": False}
    exports_sources = (
        "CMakeLists.txt",
        "LICENSE",
        "bindings/include/*",
        "libsouiller/*",
        "!libsouiller/vcpkg",
        "!.*",  # Saves a walk through .build and .venv.
    )

    def set_version(self) -> None:
        project = load(self, Path(self.recipe_folder, "CMakeLists.txt"))
        self.version = re.search(r"project\(souiller VERSION ([0-9.]+)", project)[1]

    def validate(self) -> None:
        check_min_cppstd(self, 20)

    def layout(self) -> None:
        cmake_layout(self)

    def generate(self) -> None:
        toolchain = CMakeToolchain(self)
        toolchain.cache_variables["SOUILLER_BUILD_PROGRAMS"] = False
        toolchain.cache_variables["CMAKE_UNITY_BUILD"] = True
        toolchain.cache_variables["CMAKE_UNITY_BUILD_BATCH_SIZE"] = 24
        toolchain.generate()

    def build(self) -> None:
        cmake = CMake(self)
        cmake.configure()
        cmake.build()

    def package(self) -> None:
        CMake(self).install()
        package = Path(self.package_folder)
        copy(self, "LICENSE", self.source_folder, package / "licenses")
        # Conan writes its own, from package_info.
        rmdir(self, package / "lib" / "cmake")
        rmdir(self, package / "lib" / "pkgconfig")

    def package_info(self) -> None:
        self.cpp_info.libs = ["souiller"]
        # Once installed, the headers for Python share the library's folder.
        self.cpp_info.set_property("cmake_target_aliases", ["souiller::python"])
        if self.settings.os in ("Linux", "FreeBSD"):
            self.cpp_info.system_libs = ["m", "pthread"]
        if self.settings.os == "Emscripten":
            self.cpp_info.exelinkflags = ["-fexceptions"]
        # A program in C does not link the C++ runtime by itself.
        if not self.options.shared and (runtime := stdcpp_library(self)):
            self.cpp_info.system_libs.append(runtime)
