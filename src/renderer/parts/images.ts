import { LONGEST_NAME } from '@shared/rules/limits'
import { IMAGE_TOO_LARGE, LARGEST_IMAGE } from '@shared/rules/notes/images'
import { useNotices } from '@renderer/stores/notices'
import { request } from '@renderer/stores/requests'

function complain(text: string): undefined {
  useNotices().tell({ text, isProblem: true })
}

/** Gives undefined if it could not be read, once the GM has been told why. */
export async function readPicture(file: File): Promise<ImageBitmap | undefined> {
  if (file.size > LARGEST_IMAGE) return complain(IMAGE_TOO_LARGE)
  const picture = await createImageBitmap(file).catch(() => undefined)
  return picture ?? complain(`"${file.name}" is not a picture that Tallow can read.`)
}

/** Puts a file into the campaign. Gives undefined if it could not, once the GM has been told why. */
export async function addImage(file: File) {
  const picture = await readPicture(file)
  if (!picture) return undefined
  const { width, height } = picture
  picture.close()

  const base64 = new Uint8Array(await file.arrayBuffer()).toBase64()
  const address = await request('addImage', { base64 })
  const name = file.name.replace(/\.\w+$/, '').slice(0, LONGEST_NAME)
  return address ? { address, name, width, height } : undefined
}

export function refuseImages(): void {
  complain('An image is kept in one campaign, so an entry of the Library cannot hold it.')
}
