#include "common/tiles/layout_shelf.hpp"

#include <algorithm>
#include <set>

#include "common/storage/json.hpp"
#include "common/storage/kept_file.hpp"
#include "common/storage/names.hpp"
#include "common/strings.hpp"

namespace common {
namespace {

constexpr std::string_view layout_extension = ".layout";
constexpr std::size_t max_stem_characters = 40;

std::string list_path(const std::string& folder) { return folder + "/tiles-layouts.json"; }

KeptFile<LayoutList> list_file(const std::string& folder, ErrorLog& errors) {
  return {folder.empty() ? "" : list_path(folder),
          {layout_list_from_text, {}, max_json_bytes, {}},
          errors};
}

bool has_name(const std::vector<std::string>& names, const std::string& name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

/// Whether nobody has changed it since. If somebody has, it is not ours to replace or remove.
bool is_unchanged(const FileContent& file) {
  return !file.path.empty() && file_exists(file.path) && read_file(file.path) == file.bytes;
}

std::string stem_of_layout(const std::string& name) {
  return stem_for(lower_case(souiller::plain_text(name, max_stem_characters)));
}

/// A path that no file has, nor any of `taken`, which it joins.
std::string fresh_path(const std::string& folder, const std::string& name,
                       std::set<std::string>& taken) {
  const std::string stem = folder + "/layouts/" + stem_of_layout(name);
  for (int number = 1;; ++number) {
    std::string path = number == 1 ? stem : stem + '_' + std::to_string(number);
    path += layout_extension;
    if (!file_exists(path) && taken.insert(path).second) return path;
  }
}

/// Whether the file has just the name and the bytes that we give this layout.
bool is_our_writing(const FileContent& file, const tiles::Layout& layout) {
  const std::string name = file_name(file.path);
  const std::string stem = stem_of_layout(layout.name());
  return (name.starts_with(stem + '.') || name.starts_with(stem + '_')) &&
         name.ends_with(layout_extension) && file.bytes == tiles::to_text(layout);
}

HiddenFile hiding(const FileContent& file) {
  souiller::Checksum checksum;
  for (const char byte : file.bytes) checksum.add(byte);
  return {file_name(file.path), std::to_string(checksum.value())};
}

}  // namespace

const tiles::Layout* LayoutShelf::find_built_in(const std::string& name) const {
  const auto found = std::find_if(built_in_.begin(), built_in_.end(),
                                  [&](const tiles::Layout& one) { return one.name() == name; });
  return found == built_in_.end() ? nullptr : &*found;
}

LayoutShelf::Shelf LayoutShelf::read_files(const std::vector<HiddenFile>& hidden) {
  if (folder_.empty()) return {};
  std::vector<tiles::Layout> layouts;
  std::vector<FileContent> files;
  const auto read = [&](std::string_view text, const std::string& path) {
    FileContent file{path, std::string{text}};
    if (std::find(hidden.begin(), hidden.end(), hiding(file)) != hidden.end()) return false;
    layouts.push_back(tiles::layout_from_text(text, path));
    files.push_back(std::move(file));
    return true;
  };
  for (const std::string& path : files_in(folder_ + "/layouts")) {
    if (is_left_over(path)) continue;
    if (!path.ends_with(layout_extension)) {  // Not ours, so never renamed.
      errors_.reporting([&] { read(read_file(path), path); }, "Passed over: ");
      continue;
    }
    KeptFile<bool> file{
        path,
        {.read = read, .write = {}, .if_missing = false, .owner = list_path(folder_)},
        errors_};
    static_cast<void>(file.read());
  }
  if (layouts.empty()) return {};

  const tiles::Editor numbered{layouts};  // Two files may give one name.
  Shelf shelf;
  for (std::size_t index = 0; index < files.size(); ++index) {
    shelf[numbered.at(index).name] = {numbered.at(index).positions, files[index],
                                      is_our_writing(files[index], layouts[index])};
  }
  return shelf;
}

tiles::Editor LayoutShelf::load() {
  const LayoutList list = list_file(folder_, errors_).read();
  shelf_ = read_files(list.hidden);
  for (const tiles::Layout& layout : built_in_) {
    if (has_name(list.deleted, layout.name())) continue;
    shelf_.insert({layout.name(), {tiles::draft_of(layout).positions}});
  }
  if (shelf_.empty()) {
    shelf_.insert({built_in_.at(0).name(), {tiles::draft_of(built_in_.at(0)).positions}});
  }

  // Those that the list does not know come last: new built-in ones, and then new files.
  std::vector<tiles::Layout> layouts;
  std::set<std::string> placed;
  const auto place = [&](const std::string& name) {
    const auto found = shelf_.find(name);
    if (found != shelf_.end() && placed.insert(name).second) {
      layouts.emplace_back(name, found->second.positions);
    }
  };
  for (const std::string& name : list.order) place(name);
  for (const tiles::Layout& layout : built_in_) place(layout.name());
  for (const auto& [name, shelved] : shelf_) place(name);
  return tiles::Editor{layouts, shelf_.contains(list.default_name) ? list.default_name : "turtle"};
}

LayoutShelf::Shelf LayoutShelf::shelve(const std::vector<tiles::Layout>& layouts) const {
  Shelf shelf;
  std::set<std::string> taken;
  for (const tiles::Layout& layout : layouts) {
    const auto old = shelf_.find(layout.name());
    const bool known = old != shelf_.end();
    const tiles::Layout* const original = find_built_in(layout.name());
    Shelved& shelved = shelf[layout.name()] = {layout.positions()};
    if (known && old->second.positions == shelved.positions) {
      shelved = old->second;
    } else if (original == nullptr || tiles::draft_of(*original).positions != shelved.positions) {
      const bool in_place = known && old->second.is_ours && is_unchanged(old->second.file);
      shelved.file = {in_place ? old->second.file.path : fresh_path(folder_, layout.name(), taken),
                      tiles::to_text(layout)};
      shelved.is_ours = true;
    }
  }
  return shelf;
}

LayoutList LayoutShelf::updated(LayoutList list, const tiles::Editor& editor) const {
  std::vector<std::string> order;
  std::set<std::string> listed;
  for (std::size_t index = 0; index < editor.size(); ++index) {
    order.push_back(*listed.insert(editor.at(index).name).first);
    if (!shelf_.contains(order.back())) std::erase(list.deleted, order.back());
  }
  for (const std::string& name : list.order) {
    if (!shelf_.contains(name) && !listed.contains(name)) order.push_back(name);
  }
  for (const tiles::Layout& layout : built_in_) {
    const std::string& name = layout.name();
    if (shelf_.contains(name) && !listed.contains(name) && !has_name(list.deleted, name)) {
      list.deleted.push_back(name);
    }
  }
  std::set<std::string> present;
  for (const std::string& path : files_in(folder_ + "/layouts")) present.insert(file_name(path));
  std::erase_if(list.hidden, [&](const HiddenFile& file) { return !present.contains(file.name); });
  return {editor.current().name, order, list.deleted, list.hidden};
}

void LayoutShelf::store(const tiles::Editor& editor) {
  const std::vector<tiles::Layout> layouts = editor.layouts_to_save();
  if (folder_.empty()) throw souiller::Error("there is no home folder");
  const FileWriter writer{list_path(folder_)};
  LayoutList list = updated(list_file(folder_, errors_).read_under(writer), editor);
  Shelf next = shelve(layouts);

  // A file that no longer holds a layout of the list is removed if we wrote it, and else hidden.
  std::vector<FileContent> unwanted;
  for (const auto& [name, shelved] : shelf_) {
    const FileContent& file = shelved.file;
    if (file.path.empty() || (next.contains(name) && next.at(name).file.path == file.path))
      continue;
    if (shelved.is_ours && !is_link(file.path)) {
      unwanted.push_back(file);
    } else {
      list.hidden.push_back(hiding(file));
    }
  }
  const std::string list_text = to_text(list);
  if (list_text.size() > max_json_bytes) throw souiller::Error(list_path(folder_) + " is full");

  std::vector<FileContent> files;
  for (const auto& [name, shelved] : next) {
    const bool changed = !shelf_.contains(name) || shelf_.at(name).positions != shelved.positions;
    if (changed && !shelved.file.path.empty()) files.push_back(shelved.file);
  }
  files.push_back({list_path(folder_), list_text});
  writer.write_all(files);

  // Last of all, so that a kill can leave a layout too many but never one too few.
  for (const FileContent& file : unwanted) {
    errors_.reporting([&] {
      if (is_unchanged(file)) remove_file(file.path);
    });
  }
  shelf_ = std::move(next);
}

bool LayoutShelf::save(tiles::Editor& editor) {
  if (!errors_.reporting([&] { store(editor); }, not_saved)) return false;
  editor.mark_saved();
  return true;
}

}  // namespace common
