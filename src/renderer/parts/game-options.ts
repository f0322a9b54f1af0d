import { GAME_IDS, GAMES } from '@shared/rules/games/games'

export const GAME_OPTIONS = GAME_IDS.map((value) => ({ value, label: GAMES[value].name }))
