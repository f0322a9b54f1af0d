/** The same on a dungeon's map and on an image. */
export const ZOOM_KEYS = {
  zoomIn: { keys: ['+', '='], does: 'Zoom in' },
  zoomOut: { keys: ['-'], does: 'Zoom out' },
  fit: { keys: ['F'], does: 'Show the whole map' },
}
