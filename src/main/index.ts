import { app } from 'electron'
import { useCompiledCode } from './compiled-code'
import { confinePages } from './windows/pages'

// Otherwise loading node:sqlite tells users that it is experimental.
process.removeAllListeners('warning')
useCompiledCode()
// With no network to talk to, Chromium's network service is not worth a process of its own.
const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2']
app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join(','))
confinePages()

// Each half loads only its own code.
if (process.argv.includes('--command-line')) {
  const words = process.argv.slice(process.argv.indexOf('--') + 1)
  void import('./cli/run').then(({ runCommandLine }) => runCommandLine(words))
} else {
  void import('./desktop').then(({ startDesktop }) => startDesktop())
}
