export const PACK_IDS = ['old-school', 'srd', 'tallow', 'odd', 'own'] as const
export type PackId = (typeof PACK_IDS)[number]

export const PACK_NAMES: Record<PackId, string> = {
  'old-school': 'Old-school classics',
  srd: 'SRD 5.1',
  tallow: 'Tallow’s 5e additions',
  odd: 'Odd wares and horrors',
  own: 'Your own',
}
