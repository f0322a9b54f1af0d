import hobData from './quickbog-hob.webp?inline'
import mapData from './quickbog-map.webp?inline'

function base64Of(dataUrl: string): string {
  return dataUrl.slice(dataUrl.indexOf(',') + 1)
}

/** A new file gets it if a record names it. The address is the SHA-256 of the bytes. */
export const MAP_IMAGE = {
  address: 'image:f249ba22c8a536b0134c854732043262731ace0ac3fba191eb2100d91bddabbc',
  base64: base64Of(mapData),
}

export const PORTRAIT_OF_HOB = base64Of(hobData)
