import { resolve } from 'node:path'
import vue from '@vitejs/plugin-vue'
import { defineConfig } from 'electron-vite'
import { mendDialogLeak } from './scripts/lib/dialog-leak-plugin.js'
import { convertSrd } from './scripts/lib/srd-plugin.js'
import { SRD_NOTICE } from './src/shared/library/srd-notice.ts'

export const alias = {
  '@shared': resolve('src/shared'),
  '@main': resolve('src/main'),
  '@renderer': resolve('src/renderer'),
  '@resources': resolve('resources'),
}

// Libraries are bundled, so the app ships without node_modules and starts from few files.
const license = { fileName: 'licences.md' }
const commonJs = {
  license,
  externalizeDeps: false,
  rolldownOptions: { output: { format: 'cjs' } },
} as const

export default defineConfig({
  main: {
    resolve: { alias },
    plugins: [convertSrd(alias, SRD_NOTICE)],
    build: {
      ...commonJs,
      rolldownOptions: {
        ...commonJs.rolldownOptions,
        input: [resolve('src/main/index.ts'), resolve('src/main/save/backup-process.ts')],
      },
    },
  },
  preload: {
    resolve: { alias },
    build: {
      ...commonJs,
      // A sandboxed preload must be one file, so these two may share nothing but types.
      rolldownOptions: {
        ...commonJs.rolldownOptions,
        input: [resolve('src/preload/index.ts'), resolve('src/preload/players.ts')],
      },
    },
  },
  renderer: {
    resolve: { alias },
    plugins: [vue({ features: { optionsAPI: false } }), mendDialogLeak()],
    build: {
      license,
      minify: true,
      // The content security policy allows no data: addresses.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: [
          resolve('src/renderer/index.html'),
          resolve('src/renderer/players.html'),
          resolve('src/renderer/print.html'),
        ],
      },
    },
  },
})
