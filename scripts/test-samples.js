import { main, scriptArguments } from './lib/run.js'
import { runUnitTests } from './lib/suites.js'

await main(() => {
  // Other tools' real files are not ours to ship.
  if (!process.env.TALLOW_SAMPLES)
    throw new Error('Set TALLOW_SAMPLES to the folder of files to import.')
  runUnitTests(scriptArguments)
})
