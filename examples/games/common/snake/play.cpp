#include "common/snake/play.hpp"

#include <random>

#include <fmt/format.h>

#include "common/snake/labels.hpp"

namespace common {
namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

constexpr auto round_countdown = 5 * Play::beat;

template <class Session>
constexpr bool is_solo = std::is_same_v<Session, snake::Session>;

template <class Session>
bool halted(const Session& session) {
  if constexpr (!is_solo<Session>) return session.over() || session.state().round_over();
  return session.over();
}

}  // namespace

Mode mode_of(const Options& options, std::uint64_t seed) {
  const bool scores = options.contest != Contest::match && !options.replay;
  std::random_device entropy;
  return {mode_name(options),
          options.speed,
          options.skill,
          seed,
          scores && options.contest == Contest::solo && !options.pilot.empty(),
          scores ? empty_table(options) : ScoreTable{},
          std::uniform_int_distribution<std::uint64_t>{1}(entropy)};
}

arena::Pilot rival_for(const Mode& mode) {
  return arena::pilot_named(mode.skill == 1 ? "greedy" : "territory", mode.seed);
}

Play::AnySession Play::session_of(const Record& record, const Mode& mode) {
  const auto start = [&]<class G>(const History<G>& history) -> AnySession {
    if constexpr (std::is_same_v<G, snake::State>) {
      return snake::Session{history, tick_period(mode.speed)};
    } else {
      std::vector<arena::Pilot> pilots(static_cast<std::size_t>(history.state().players()));
      pilots.resize(arena::max_snakes, rival_for(mode));
      return arena::BasicSession<G>{history, tick_period(mode.speed), pilots};
    }
  };
  return std::visit(start, record);
}

Play::Play(const Options& options, std::uint64_t seed)
    : mode(mode_of(options, seed)), session_(session_of(record_for(options, seed), mode)) {
  if (options.replay) {
    std::visit([](auto& session) { session.start_replay(); }, session_);
  } else if (game() == nullptr) {
    std::visit([](auto& session) { session.start_countdown(round_countdown); }, session_);
  } else if (mode.by_pilot) {
    std::get<snake::Session>(session_).set_pilot(
        snake::pilot_named(options.pilot, rules_for(options), seed));
  }
  update_report();
}

Play::Play(Mode played_as, const Record& record)
    : mode(std::move(played_as)), session_(session_of(record, mode)) {
  set_paused(true);
  update_report();
}

const Rounds* Play::rounds() const {
  if (contest() == Contest::match) return &std::get<arena::BasicSession<Match>>(session_).state();
  return game() != nullptr ? nullptr : &std::get<arena::BasicSession<Tour>>(session_).state();
}

bool Play::matches_flags(const Options& options) const {
  if (options.flagged == Options::Flagged::nothing) return true;
  if (options.flagged == Options::Flagged::speed) return mode.speed == options.speed;
  const auto start = [](const auto& session) -> Record {
    return History{session.history().first()};
  };
  return mode.name == mode_name(options) && mode.speed == options.speed &&
         std::visit(start, session_) == record_for(options, options.seed.value_or(mode.seed));
}

void Play::steer(int player, snake::Input input) {
  const auto turn = [&]<class Session>(Session& session) {
    if constexpr (is_solo<Session>) {
      session.steer(input);
    } else if (const int players = session.state().players(); players == 1 || player < players) {
      session.steer(players == 1 ? 0 : player, input);
    }
  };
  std::visit(turn, session_);
}

template <class G>
int Play::elapse(arena::BasicSession<G>& session, nanoseconds elapsed) {
  const souiller::TickClock& clock = session.clock();
  if constexpr (std::is_same_v<G, Tour>) {
    const nanoseconds period =
        nanoseconds{tick_period(mode.speed)} * session.state().period_percent() / 100;
    if (period != clock.period()) session.set_period(period);
  }
  if (session.paused() || session.over() || session.countdown_left() > 0ns)
    return session.elapse(elapsed);
  if (!session.state().round_over()) {
    // One tick at most, so that none comes straight after a round's last.
    return session.elapse(std::min(elapsed, clock.until_next_tick() + clock.period() - 1ns));
  }
  since_round_ += elapsed;
  if (since_round_ < break_between_rounds) return 0;
  since_round_ = {};
  session.set_paused(true);  // It forgets the turns that were meant for the last round.
  session.set_paused(false);
  session.start_countdown(0ns);
  const int ticks = session.elapse(clock.until_next_tick());
  session.start_countdown(round_countdown);
  return ticks;
}

std::optional<Sound> Play::elapse(nanoseconds elapsed) {
  const int beats_before = beats_left();
  const auto pass = [&]<class Session>(Session& session) {
    if constexpr (is_solo<Session>) {
      return session.elapse(elapsed);
    } else {
      return elapse(session, elapsed);
    }
  };
  const int ticks = std::visit(pass, session_);
  if (ticks > 0) {
    skipped_ = false;
    update_report();
  }
  if (beats_left() != beats_before) return Sound::tick;
  if (ticks == 0) return std::nullopt;
  return report().won ? Sound::victory : scene().sound();
}

void Play::set_paused(bool paused) {
  std::visit(
      [&](auto& session) {
        session.set_countdown(mode.by_pilot || halted(session) ? 0 * beat : 3 * beat);
        session.set_paused(paused);
      },
      session_);
}

void Play::skip(std::int64_t ticks) {
  std::visit([&](auto& session) { session.skip(ticks); }, session_);
  since_round_ = {};
  skipped_ = true;
  update_report();
}

Progress Play::progress() const {
  return std::visit(
      [&](const auto& session) {
        souiller::TickClock clock = session.clock();
        if (since_round_ > 0ns) clock.run_out(since_round_);
        return Progress{.paused = session.paused(),
                        .over = session.over(),
                        .settled = session.settled(),
                        .is_replay = session.shows_replay(),
                        .halted = halted(session),
                        .ticks_played = session.ticks_played(),
                        .ticks_in_all = session.history().moves().size(),
                        .since_halt = session.since_end() + since_round_,
                        .countdown_left = session.countdown_left(),
                        .clock = clock};
      },
      session_);
}

Scene Play::scene() const {
  return std::visit(
      [](const auto& session) {
        Scene scene = scene_of(session.previous(), session.state());
        for (Scene::Snake& shown : scene.snakes) {
          if (session.countdown_left() == 0ns || shown.number >= scene.players) break;
          const snake::Input turn = session.queued_turn(static_cast<std::size_t>(shown.number));
          if (shown.fate == Scene::Fate::alive)
            shown.aim = turn != snake::Input::none ? turn : shown.heading;
        }
        return scene;
      },
      session_);
}

void Play::update_report() {
  report_ = std::visit([](const auto& session) { return report_of(session.state()); }, session_);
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

std::string Play::caption() const {
  return game() != nullptr ? mode.name : mode.name + ", " + report().stage;
}

int Play::beats_left() const {
  return static_cast<int>((progress().countdown_left + beat - 1ns) / beat);
}

std::string Play::banner() const {
  if (beats_left() == 0) return "";
  if (game() != nullptr || rounds()->position().turn() > 0) return std::to_string(beats_left());
  return fmt::format("{} {} starts in {}", contest() == Contest::tour ? "Maze" : "Round",
                     rounds()->round(), beats_left());
}

bool Play::shows_standings() const {
  const Progress now = progress();
  if (game() != nullptr || now.paused || skipped_) return false;
  return now.ending() == 1 && !report().outcome.empty();
}

}  // namespace common
