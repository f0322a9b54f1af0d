import { contextBridge, ipcRenderer, webUtils } from 'electron'
import type { Bridge, WindowEvent } from '@shared/ipc'

const bridge: Bridge = {
  request: (name, payload) => ipcRenderer.invoke('request', name, payload),
  listen(listener) {
    ipcRenderer.on('event', (_sender, event: WindowEvent) => listener(event))
  },
  pathOf(file) {
    // Only a file that the GM has really dropped has a path, and a page cannot send this itself.
    const path = webUtils.getPathForFile(file)
    if (path) ipcRenderer.send('dropped', path)
    return path
  },
}

contextBridge.exposeInMainWorld('tallow', bridge)
