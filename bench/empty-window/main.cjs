// The least that any Electron app does. CommonJS, as Tallow's build is, because it starts sooner.

// eslint-disable-next-line @typescript-eslint/no-require-imports
const electron = require('electron')
const { app, BrowserWindow, Menu } = electron

Menu.setApplicationMenu(null)

void app.whenReady().then(() => {
  const offscreen = app.commandLine.getSwitchValue('ozone-platform') === 'headless'
  const webPreferences = { offscreen, spellcheck: false }
  // The peer is a page too, and gets the same window.
  const page = app.commandLine.getSwitchValue('page') || 'index.html'
  return new BrowserWindow({ width: 1440, height: 860, webPreferences }).loadFile(page)
})
