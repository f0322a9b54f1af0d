/** How a need is checked. The GM ticks what Tallow cannot know. */
export const NEED_CHECKS = ['tick', 'item', 'daylight', 'night', 'moon', 'site'] as const

/** How many creatures the GM may say that a stretch brought. */
export const REAL_ROLL = { min: 1, max: 1_000_000 }
