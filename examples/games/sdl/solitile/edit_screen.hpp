#pragma once

#include "sdl/solitile/desk.hpp"
#include "sdl/solitile/edit_table.hpp"
#include "sdl/solitile/screen.hpp"

namespace solitile {

class EditScreen final : public Screen {
 public:
  explicit EditScreen(Desk& desk) : desk_(desk) {}

  [[nodiscard]] Table& table() override { return table_; }
  [[nodiscard]] std::vector<Command> commands() override;
  [[nodiscard]] std::string title() const override;
  [[nodiscard]] Message hint() const override;
  void draw(kit::Painter& painter, const Frame& frame, bool right_is_down) const override;

 private:
  void ask_layout_name(const std::string& heading, const std::string& suggestion, Response named);
  void offer_to_end_edit();
  void end_edit();

  Desk& desk_;
  tiles::Editor& editor_ = desk_.editor;
  EditTable table_{editor_};
};

}  // namespace solitile
