// A process for kills.test.ts to kill. It works for ever, and names each thing only once it is done.
import { mkdirSync, writeFileSync, writeSync } from 'node:fs'
import { flushCompileCache } from 'node:module'
import { dirname, join } from 'node:path'
import { Importing } from '../importing/importing'
import { backUp } from './backups'
import { CampaignFile } from './campaign-file'
import { BLANK_IMAGE } from './images'

// Node would write it on exit, and the next victim starts sooner with it.
flushCompileCache()

const [path, task, round, notes] = process.argv.slice(2)
const beside = (...parts) => join(dirname(path), ...parts)
const say = (line) => writeSync(1, `${line}\n`)
const file = new CampaignFile(path)

function jot(text) {
  file.run({ name: 'jot', args: { text } })
  say(`jot ${text}`)
}

const TASKS = {
  commands(mark) {
    jot(mark)
    file.run({ name: 'advanceClock', args: { span: '1w' } })
    file.turn('undo')
    file.turn('redo')
    say(`week ${mark}`)
  },
  imports(mark) {
    const vault = beside(`Vault ${mark}`)
    mkdirSync(vault)
    writeFileSync(join(vault, 'seal.png'), Buffer.concat([BLANK_IMAGE, Buffer.from(mark)]))
    for (let number = 0; number < Number(notes); number++)
      writeFileSync(join(vault, `${mark} ${number}.md`), `![[seal.png]] ${'word '.repeat(200)}`)
    const importing = new Importing({ paths: [vault] })
    importing.apply(file, [...importing.plan(file, {}).things.keys()])
    say(`import ${mark}`)
  },
  async backups(mark) {
    jot(mark)
    await backUp(path, beside('Backups'), Date.now())
    say(`backup ${mark}`)
  },
}

for (let count = 0; ; count++) await TASKS[task](`mark-${round}-${count}`)
