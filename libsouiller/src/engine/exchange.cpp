#include "souiller/engine/detail/exchange.hpp"

#include <algorithm>
#include <exception>
#include <new>
#include <string>
#include <utility>

#include "basics/range.hpp"
#include "engine/packet.hpp"

namespace souiller::engine {

using souiller::detail::check_range;

std::optional<Error> check_rollback(const RollbackOptions& options, int inputs) {
  if (auto error = check_range("players", options.players, 1, std::min(inputs, max_players))) {
    return error;
  }
  if (auto error = check_range("me", options.me, 0, max_peers - 1)) return error;
  if (auto error = check_range("input_delay", options.input_delay, 0, 255)) return error;
  return check_range("max_guesses", options.max_guesses, 1, 255);
}

namespace detail {
namespace {

std::size_t other_peer(int peer, int me) {
  require_range("the peer", peer, 0, max_peers - 1);
  if (peer == me) throw Error("the peer is " + std::to_string(peer) + "; it must not be this one");
  return static_cast<std::size_t>(peer);
}

std::uint32_t count_of(const Numbers& numbers) {
  return static_cast<std::uint32_t>(numbers.size());
}

/// Packets may come out of order, so the newer of two reports is the greater.
void merge(Report& known, const Report& heard, std::size_t players) {
  known.gone |= heard.gone;
  known.turns = std::max(known.turns, heard.turns);
  known.echo = std::max(known.echo, heard.echo);
  known.checksums = std::max(known.checksums, heard.checksums);
  for (std::size_t player = 0; player < players; ++player) {
    known.inputs[player] = std::max(known.inputs[player], heard.inputs[player]);
  }
}

}  // namespace

bool succeeds(const std::function<void()>& action) {
  try {
    action();
    return true;
  } catch (const std::bad_alloc&) {
    throw;  // It says nothing about the input, and the other peers won't have it.
  } catch (const std::exception&) {
    return false;
  }
}

Exchange::Exchange(const RollbackOptions& options, int inputs, std::uint64_t idle,
                   std::uint64_t absent)
    : options_(options),
      me_(static_cast<std::size_t>(options.me)),
      idle_(idle),
      absent_(absent),
      peers_(max_peers) {
  require(check_rollback(options, inputs));
  inputs_.resize(static_cast<std::size_t>(options.players));
  if (!plays(me_)) return;
  inputs_[me_].assign(static_cast<std::size_t>(options.input_delay), idle);
  for (std::size_t player = 0; player < players(); ++player) {
    peers_[player].is_awaited = player != me_;
  }
}

std::size_t Exchange::turns_known() const {
  std::size_t least = SIZE_MAX;
  std::size_t most = 0;
  for (std::size_t player = 0; player < players(); ++player) {
    most = std::max(most, inputs_[player].size());
    if (!ended_[player]) least = std::min(least, inputs_[player].size());
  }
  return std::min(least, most);
}

bool Exchange::tick(std::uint64_t input) {
  const auto max_guesses = static_cast<std::size_t>(options_.max_guesses);
  if (!plays(me_) || played_ >= turns_known() + max_guesses) return false;
  inputs_[me_].push_back(input);
  ++played_;

  // Room for all that the next packet can bring, so that a rollback allocates nothing.
  const std::size_t room = inputs_[me_].size() + max_packet_bytes;
  const auto make_room = [&](Numbers& numbers) {
    if (numbers.capacity() < room) numbers.reserve(2 * room);
  };
  for (std::size_t player = 0; player < players(); ++player) {
    make_room(inputs_[player]);
    if (player != me_) make_room(peers_[player].checksums);
  }
  return true;
}

bool Exchange::follow() {
  if (plays(me_) || played_ >= turns_known()) return false;
  ++played_;
  return true;
}

std::size_t Exchange::take_first_wrong() {
  return std::min(std::exchange(first_wrong_, SIZE_MAX), played_);
}

void Exchange::confirm(std::uint64_t checksum) {
  checksums_.push_back((checksum ^ checksum >> 32) & UINT32_MAX);
  for (std::size_t player = 0; player < players(); ++player) compare(player, checksums_.size() - 1);
}

/// Runs when checksums from the turn `first` on have come, ours or theirs. So none is skipped.
void Exchange::compare(std::size_t peer, std::size_t first) {
  if (!plays(peer)) return;
  const Numbers& theirs = peers_[peer].checksums;
  for (std::size_t turn = first; turn < std::min(theirs.size(), checksums_.size()); ++turn) {
    if (theirs[turn] != checksums_[turn]) desync_ = std::min(desync_.value_or(turn), turn);
  }
}

/// How many of a player's inputs all remaining players hold. No drop can take those back.
std::size_t Exchange::held_by_all(std::size_t player) const {
  std::size_t count = inputs_[player].size();
  for (std::size_t peer = 0; peer < players(); ++peer) {
    if (peer == me_ || !plays(peer)) continue;
    count = std::min<std::size_t>(count, peers_[peer].report.inputs[player]);
  }
  return count;
}

std::vector<std::byte> Exchange::packet_for(int peer) const {
  const std::size_t to = other_peer(peer, options_.me);
  const Report& theirs = peers_[to].report;
  Packet<RunToSend> packet{me_,
                           to,
                           {gone_, ended_, static_cast<std::uint32_t>(played_), theirs.turns,
                            count_of(peers_[to].checksums)},
                           {&checksums_, theirs.checksums, checksums_.size()},
                           {}};
  for (std::size_t player = 0; player < players(); ++player) {
    const Numbers& inputs = inputs_[player];
    packet.report.inputs[player] = count_of(inputs);
    if (player == to || me_ >= players()) continue;
    const std::size_t last = to < players() ? inputs.size() : held_by_all(player);
    packet.inputs[player] = {&inputs, theirs.inputs[player], last};
  }
  return write_packet(packet, options_);
}

bool Exchange::receive(std::span<const std::byte> bytes) {
  Packet<ReceivedRun> packet;
  const Report& report = packet.report;
  const bool is_ours = read_packet(bytes, options_, packet) && packet.to == me_ &&
                       packet.from != me_ &&
                       (!plays(me_) || report.inputs[me_] <= inputs_[me_].size());
  if (!is_ours) {
    ++ignored_;
    return false;
  }

  const std::size_t from = packet.from;
  Peer& peer = peers_[from];
  if (from >= players()) peer.report = {};  // A spectator may have started again.
  merge(peer.report, report, players());
  peer.is_awaited = true;
  const std::size_t held = peer.checksums.size();
  packet.checksums.append_to(peer.checksums);
  compare(from, held);

  // Who has gone has no say among the players, but may still serve a spectator.
  if (me_ < players() ? !plays(from) : from >= players()) return true;
  std::size_t kept = SIZE_MAX;
  for (std::size_t player = 0; player < players(); ++player) {
    if (ended_[player]) continue;
    if (player != me_) add_inputs(player, packet.inputs[player]);

    // A player who leaves is heard until all their inputs have come.
    const bool has_all = inputs_[player].size() >= report.inputs[player];
    if (report.gone[player] && (player != from || has_all)) gone_[player] = true;
    if (!report.ended[player] || !has_all) continue;
    const std::size_t count = report.inputs[player];
    if (count < inputs_[player].size()) kept = std::min(kept, count);
    end_inputs(player, count);
  }
  if (kept < played_ && !plays(me_)) take_back(kept);
  end_agreed_inputs();
  return true;
}

/// A peer that has gone may have played, and even confirmed, inputs that the others never got.
void Exchange::take_back(std::size_t kept) {
  played_ = std::min(kept, checksums_.size() - 1);
  checksums_.resize(played_ + 1);
  if (desync_ > played_) desync_.reset();
}

void Exchange::add_inputs(std::size_t player, const ReceivedRun& run) {
  Numbers& inputs = inputs_[player];
  std::size_t turn = inputs.size();
  const std::uint64_t guess = input(player, turn);
  run.append_to(inputs);
  for (; turn < std::min(inputs.size(), first_wrong_); ++turn) {
    if (inputs[turn] != guess) first_wrong_ = turn;
  }
}

void Exchange::end_inputs(std::size_t player, std::size_t count) {
  if (input(player, count) != absent_) first_wrong_ = std::min(first_wrong_, count);
  if (count < inputs_[player].size()) first_wrong_ = 0;
  inputs_[player].resize(count);
  ended_[player] = true;
}

/// A player's inputs end once all remaining players report the same players gone, and hold the same
/// number of those inputs. They listen only to each other by then, so none can ever get one more.
void Exchange::end_agreed_inputs() {
  if (gone_ == ended_ || me_ >= players()) return;
  for (std::size_t player = 0; player < players(); ++player) {
    bool is_agreed = gone_[player] && !ended_[player];
    for (std::size_t peer = 0; peer < players(); ++peer) {
      const Report& report = peers_[peer].report;
      if (peer == me_ || !plays(peer)) continue;
      if (report.gone != gone_ || report.inputs[player] != inputs_[player].size())
        is_agreed = false;
    }
    if (is_agreed) end_inputs(player, inputs_[player].size());
  }
}

void Exchange::drop(int peer) {
  const std::size_t other = other_peer(peer, options_.me);
  peers_[other].is_awaited = false;
  if (plays(me_) && other < players()) gone_[other] = true;
  end_agreed_inputs();
}

void Exchange::leave() {
  if (me_ < players()) gone_[me_] = true;
  end_agreed_inputs();
}

std::optional<std::size_t> Exchange::left_at(int player) const {
  require_range("the player", player, 0, options_.players - 1);
  const auto number = static_cast<std::size_t>(player);
  if (!ended_[number]) return std::nullopt;
  return inputs_[number].size();
}

bool Exchange::finished(bool is_over) const {
  const bool has_left = me_ < players() && gone_[me_];
  for (std::size_t number = 0; number < peers_.size(); ++number) {
    const Peer& peer = peers_[number];
    const bool is_spectator = number >= players();
    if (!peer.is_awaited || !(plays(number) || (is_spectator && !has_left))) continue;
    const bool has_confirmed_all =
        peer.checksums.size() >= checksums_.size() && peer.report.checksums >= checksums_.size();
    if (!(has_left ? peer.report.gone[me_] : has_confirmed_all)) return false;
  }
  return has_left || is_over;
}

/// Each side sees the other late by the latency, so half the difference of their leads is the
/// truth.
int Exchange::ahead() const {
  std::optional<std::int64_t> most;
  for (std::size_t peer = 0; peer < players(); ++peer) {
    if (peer == me_ || !plays(peer) || !plays(me_)) continue;
    const Report& report = peers_[peer].report;
    const std::int64_t our_lead = static_cast<std::int64_t>(played_) - report.turns;
    const std::int64_t their_lead = std::int64_t{report.turns} - report.echo;
    const std::int64_t lead = (our_lead - their_lead) / 2;
    most = std::max(most.value_or(lead), lead);
  }
  return static_cast<int>(most.value_or(0));
}

}  // namespace detail
}  // namespace souiller::engine
