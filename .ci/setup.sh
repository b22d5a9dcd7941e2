# What ./run and .ci/run share: the packages that they need, and how they install and build.
# shellcheck shell=bash disable=SC2034 # The callers use the lists.
: "${root:?the caller sets it}"

# Each entry is APT_PACKAGE:HOMEBREW_FORMULA[:COMMAND]. A command on the PATH stands in for its package.
build_tools=(g++::c++ cmake:cmake:cmake ninja-build:ninja:ninja)
game_libraries=(libsdl2-dev:sdl2 fonts-dejavu-core:font-dejavu
  libcli11-dev:cli11 libfmt-dev:fmt nlohmann-json3-dev:nlohmann-json libncurses-dev:ncurses
  libutfcpp-dev:utf8cpp libpango1.0-dev:pango pkg-config:pkg-config:pkg-config)
test_tools=(libgtest-dev:googletest libgmock-dev:googletest xvfb::Xvfb xdotool::xdotool
  tmux:tmux:tmux procps::ps libcpp-httplib-dev:cpp-httplib fonts-lohit-deva:
  fonts-noto-color-emoji: x11-xkb-utils::setxkbmap x11-utils::xprop x11-apps::xwd libenet-dev:enet)
sanitize_tools=(clang-14: libclang-rt-14-dev:)
lint_tools=(clang-format-14::clang-format-14 clang-tidy-14::clang-tidy-14 shellcheck:shellcheck:shellcheck
  doxygen:doxygen:doxygen)
bench_tools=(libbenchmark-dev:google-benchmark)
python_tools=(python3-venv:python python3-dev:python)

say() {
  echo "+ $*" >&2
  "$@"
}

need() {
  local manager=none entry apt formula program missing=() as_root=()
  command -v brew >/dev/null && manager=brew
  command -v apt-get >/dev/null && manager=apt
  for entry in "$@"; do
    IFS=: read -r apt formula program <<<"$entry"
    [[ -n $program ]] && command -v "$program" >/dev/null && continue
    case $manager in
      apt) [[ $(dpkg-query -Wf '${db:Status-Status}' "$apt" 2>/dev/null) == installed ]] || missing+=("$apt") ;;
      brew) [[ -z $formula ]] || brew list "$formula" &>/dev/null || missing+=("$formula") ;;
      none) missing+=("${formula:-$apt}") ;;
    esac
  done
  ((${#missing[@]})) || return 0
  case $manager in
    apt)
      ((EUID == 0)) || as_root=(sudo)
      say "${as_root[@]}" apt-get update -qq
      say "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qqy --no-install-recommends "${missing[@]}"
      ;;
    brew) say brew install "${missing[@]}" ;;
    none) echo "Without apt or Homebrew, install these yourself, with their headers: ${missing[*]}" >&2 ;;
  esac
}

# Ninja would start two jobs more than there are cores, which only adds to the memory needed.
export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# build PRESET [TARGET]
build() {
  say cmake -S "$root" --preset "$1" --log-level=WARNING >/dev/null
  say cmake --build "$root/.build/$1" ${2:+--target "$2"}
}

pip() { say "$root/.venv/bin/python" -m pip --quiet --disable-pip-version-check "$@"; }

# Makes .venv, with the package's build tools and the requirements in the given file.
make_venv() {
  [[ -x $root/.venv/bin/pip ]] || say python3 -m venv "$root/.venv"
  pip install 'scikit-build-core>=0.11' 'pybind11>=3.1' pybind11-stubgen -r "$1"
}

# The same, and then builds the package's wheel into .build/wheel and installs it.
install_python_package() {
  make_venv "$1"
  rm -rf "$root/.build/wheel"
  pip wheel --no-deps --no-build-isolation --wheel-dir "$root/.build/wheel" \
    --config-settings build-dir=.build/python --config-settings cmake.define.SOUILLER_STRICT=ON "$root"
  pip install --force-reinstall --no-deps "$root"/.build/wheel/*.whl
  pip install "$root"/.build/wheel/*.whl # For what it depends on.
}
