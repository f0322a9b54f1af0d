import hobData from './quickbog-hob.webp?inline'
import mapData from './quickbog-map.webp?inline'

function base64Of(dataUrl: string): string {
  return dataUrl.slice(dataUrl.indexOf(',') + 1)
}

/** The SHA-256 of its bytes. */
export const MAP_ADDRESS = 'image:f249ba22c8a536b0134c854732043262731ace0ac3fba191eb2100d91bddabbc'

/** What a sample's file must hold beside its records. */
export function sampleImages(): Uint8Array[] {
  return [Uint8Array.from(atob(base64Of(mapData)), (letter) => letter.charCodeAt(0))]
}

export const PORTRAIT_OF_HOB = base64Of(hobData)
