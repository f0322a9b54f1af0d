import { workerData } from 'node:worker_threads'
import { failureOf } from '../failure'
import { tell } from '../reporting'
import { salvage } from './salvage'

const { path, copyPath } = workerData as { path: string; copyPath: string }

try {
  tell({ reply: { ok: true, value: salvage(path, copyPath) } })
} catch (error) {
  tell({ reply: { ok: false, ...failureOf(error) } })
}
