#pragma once

#include "souiller/snake/batch/batch.hpp"

namespace souiller::snake::detail {

// Each raises an Error that names what is wrong.
BatchConfig checked(BatchConfig config, std::size_t slot_bytes);
void check_board(const BatchConfig& config, const Position& position);
void check_origin(const BatchConfig& config, const Origin& origin,
                  std::span<const std::size_t> slots, std::size_t slot_bytes);
void check_buffers(const BatchConfig& config, const Observer& observer,
                   const ObservationBuffers& buffers);
void check_step(const BatchConfig& config, const Observer& observer, std::span<const Input> actions,
                const Outputs& outputs);

}  // namespace souiller::snake::detail
