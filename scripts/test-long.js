import { main } from './lib/run.js'
import { runEndToEndTests, runUnitTests } from './lib/suites.js'

process.env.TALLOW_LONG = '1'

await main(() => {
  runUnitTests(['save/random-play', 'save/kills', 'save/salvage'])
  runEndToEndTests(['--config', 'e2e/long/playwright.config.ts'])
})
