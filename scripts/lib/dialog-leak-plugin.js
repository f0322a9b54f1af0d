const LEAKING = 'context.layersWithOutsidePointerEventsDisabled.has(layer)'
const SOUND = '[...context.layersWithOutsidePointerEventsDisabled].includes(layer)'

/**
 * Reka UI 2.12 asks a reactive set about each dialog's element inside a computed. Vue then holds
 * that element as a key for good, so every dialog and menu that was ever opened stays in memory.
 *
 * @returns {import('vite').Plugin}
 */
export function mendDialogLeak() {
  let isMended = false
  return {
    name: 'mend-dialog-leak',
    transform: {
      filter: { id: /reka-ui.*DismissableLayer\.js$/ },
      handler(code) {
        isMended ||= code.includes(LEAKING)
        return code.replace(LEAKING, SOUND)
      },
    },
    renderStart() {
      if (!isMended) this.error('Reka UI has changed. See whether its dialogs still leak.')
    },
  }
}
