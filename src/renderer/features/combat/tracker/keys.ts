import type { FormName } from './use-tracker'

export const FORM_KEYS = {
  add: { keys: ['I'], does: 'Add to the fight' },
  spell: { keys: ['S'], does: 'Cast a spell' },
  condition: { keys: ['C'], does: 'Give a condition' },
  area: { keys: ['D'], does: 'Damage with a save' },
  initiative: { keys: ['T'], does: 'Type real initiative' },
  surprise: { keys: ['U'], does: 'Surprise' },
  morale: { keys: ['M'], does: 'Morale' },
  reaction: { keys: ['R'], does: 'Reaction' },
  rules: { keys: ['H'], does: 'Switch the Decisive rules' },
  end: { keys: ['E'], does: 'End the fight' },
} as const satisfies Record<FormName, unknown>

export const TRACKER_KEYS = {
  enter: { keys: ['Enter'], does: 'Roll, or apply what is typed' },
  target: { keys: ['ArrowUp', 'ArrowDown'], does: 'Point at a target' },
  mark: { keys: ['Space'], does: 'Mark several' },
  actor: { keys: ['ArrowLeft', 'ArrowRight'], does: 'Choose who acts' },
  action: { keys: ['A'], does: 'The next attack or slot' },
  attack: {
    keys: [1, 2, 3, 4, 5, 6, 7, 8, 9].map((digit) => `Alt+${digit}`),
    does: 'An attack by its place',
  },
  edge: { keys: ['V'], does: 'Advantage or disadvantage' },
  extra: { keys: ['X'], does: 'A sneak attack or a complication' },
  clear: { keys: ['Escape'], does: 'Clear the choices' },
  nextTurn: { keys: ['N'], does: 'Next turn' },
  nextSide: { keys: ['Shift+N'], does: 'Next side' },
  delay: { keys: ['W'], does: 'Delay' },
  actNow: { keys: ['G'], does: 'Give the turn to the one pointed at' },
  reorder: { keys: ['Shift+ArrowUp', 'Shift+ArrowDown'], does: 'Move it in the order' },
  remove: { keys: ['Delete'], does: 'Remove it from the fight' },
  skip: { keys: ['K'], does: 'Skip a roll that is owed' },
  resist: { keys: ['L'], does: 'Spend Legendary Resistance' },
  ...FORM_KEYS,
} as const
