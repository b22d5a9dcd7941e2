#include "common/snake/play.hpp"

#include <random>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/snake/labels.hpp"
#include "souiller/arena/pilots/pilot.hpp"
#include "souiller/snake/rules/start.hpp"

namespace common {

Mode mode_of(const Options& options, std::uint64_t seed) {
  const bool alone = !options.arena && !options.replay;
  std::random_device entropy;
  return {mode_name(options),
          options.speed,
          options.skill,
          seed,
          alone && !options.pilot.empty(),
          alone ? empty_table(options) : ScoreTable{},
          std::uniform_int_distribution<std::uint64_t>{1}(entropy)};
}

Play::AnySession Play::session_of(const Record& record, int speed) {
  if (const auto* const replay = std::get_if<snake::Replay>(&record))
    return snake::Session{*replay, tick_period(speed)};
  return MatchSession{std::get<MatchHistory>(record), tick_period(speed)};
}

Play::AnySession Play::starting(const Options& options, std::uint64_t seed) {
  if (options.replay) return session_of(*options.replay.content, options.speed);
  const std::chrono::milliseconds period = tick_period(options.speed);
  if (options.arena)
    return MatchSession{MatchHistory{Match{match_rules_for(options, seed)}}, period};
  const snake::Rules rules = rules_for(options);
  return snake::Session{
      snake::start(rules, seed, options.placement), period,
      options.pilot.empty() ? snake::Pilot{} : snake::pilot_named(options.pilot, rules, seed)};
}

Play::Play(const Options& options, std::uint64_t seed)
    : mode(mode_of(options, seed)), session_(starting(options, seed)) {
  if (options.replay) std::visit([](auto& session) { session.start_replay(); }, session_);
}

Play::Play(Mode played_as, const Record& record)
    : mode(std::move(played_as)), session_(session_of(record, mode.speed)) {
  set_paused(true);
}

const Match* Play::match() const {
  return game() != nullptr ? nullptr : &std::get<MatchSession>(session_).state();
}

void Play::steer(int player, snake::Input input) {
  if (game() != nullptr) return std::get<snake::Session>(session_).steer(input);
  player = std::min(player, match()->rules().players - 1);
  if (progress().paused || match()->phase() == Match::Phase::result) return;
  snake::TurnQueue& turns = turns_.at(static_cast<std::size_t>(player));
  const snake::Input heading = match()->board().snake(player).heading;
  if (banner().empty()) {
    turns.push(input, heading);
  } else {
    turns.replace(input, heading);  // While the snakes wait, the last press counts.
  }
}

arena::Moves Play::next_moves(const Match& now) {
  const arena::Pilot pilot =
      arena::pilot_named(mode.skill == 1 ? "greedy" : "territory", mode.seed);
  arena::Moves moves;
  if (now.phase() == Match::Phase::result) turns_ = {};
  for (int number = 0; number < now.board().snake_count(); ++number) {
    if (now.phase() != Match::Phase::playing || !now.board().snake(number).alive()) continue;
    moves[number] = number < now.rules().players && !mode.by_pilot
                        ? turns_.at(static_cast<std::size_t>(number)).pop()
                        : pilot(now.board(), number);
  }
  return moves;
}

std::optional<Sound> Play::elapse(std::chrono::nanoseconds elapsed) {
  const auto beats_left = [this] {
    return (progress().countdown_left + beat - std::chrono::nanoseconds{1}) / beat;
  };
  const auto beats_before = beats_left();
  const int ticks = game() != nullptr
                        ? std::get<snake::Session>(session_).elapse(elapsed)
                        : std::get<MatchSession>(session_).elapse(
                              elapsed, [this](const Match& now) { return next_moves(now); });
  if (ticks == 0) return beats_left() != beats_before ? std::optional{Sound::tick} : std::nullopt;
  return std::visit(
      [](const auto& session) { return sound_of(session.previous(), session.state()); }, session_);
}

void Play::set_paused(bool paused) {
  if (paused) turns_ = {};
  std::visit(
      [&](auto& session) {
        session.set_countdown(mode.by_pilot ? 0 * beat : 3 * beat);
        session.set_paused(paused);
      },
      session_);
}

void Play::skip(std::int64_t ticks) {
  std::visit([&](auto& session) { session.skip(ticks); }, session_);
}

Progress Play::progress() const {
  return std::visit(
      [](const auto& session) {
        return Progress{
            session.paused(),       session.over(),           session.settled(),
            session.shows_replay(), session.ticks_played(),   session.history().moves().size(),
            session.since_end(),    session.countdown_left(), session.clock()};
      },
      session_);
}

Scene Play::scene() const {
  return std::visit(
      [](const auto& session) { return scene_of(session.previous(), session.state()); }, session_);
}

Record Play::record() const {
  const auto savable = [](const auto& session) -> Record {
    auto history = session.history();
    history.go_to(std::min(history.moves().size(), max_saved_turns));
    history.drop_undone();
    return history;
  };
  return std::visit(savable, session_);
}

std::string Play::ending() const {
  if (game() != nullptr) return std::string{cause_of_end(game()->state().status())};
  return match()->over() ? outcome_of(*match()) : "";
}

std::string Play::score_text() const {
  if (game() != nullptr) return fmt::format("Score {}", game()->state().score());
  return fmt::format("Wins {}", fmt::join(match()->wins(), " : "));
}

std::string Play::caption() const {
  if (game() != nullptr) return mode.name;
  return fmt::format("{}, round {} of {}", mode.name, match()->round(), match()->rules().rounds);
}

std::string Play::banner() const {
  const std::chrono::nanoseconds left = progress().countdown_left;
  if (left.count() > 0) return std::to_string((left - std::chrono::nanoseconds{1}) / beat + 1);
  if (match() == nullptr || match()->over() || match()->phase() == Match::Phase::playing) return "";
  return match()->phase() == Match::Phase::ready ? fmt::format("Round {}", match()->round())
                                                 : outcome_of(*match());
}

}  // namespace common
