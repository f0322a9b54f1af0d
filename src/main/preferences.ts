import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import { z } from 'zod'
import { THEMES } from '@shared/themes'
import { writeWhole } from './save/whole-file'

const schema = z.object({
  theme: z.enum(THEMES).default('system'),
  /** Latest first. */
  recent: z
    .array(z.object({ path: z.string(), name: z.string(), gameDate: z.string() }))
    .default([]),
  /** The campaigns that were open when Tallow last quit. */
  reopen: z.array(z.string()).default([]),
  campaignFolder: z.string().optional(),
  importFolder: z.string().optional(),
  exportFolder: z.string().optional(),
  windowSize: z
    .object({ width: z.int().min(1), height: z.int().min(1), maximized: z.boolean() })
    .default({ width: 1440, height: 860, maximized: false }),
})
type Preferences = z.output<typeof schema>

let current: Preferences | undefined

function path(): string {
  return join(app.getPath('userData'), 'preferences.json')
}

function read(): Preferences {
  try {
    return schema.parse(JSON.parse(readFileSync(path(), 'utf8')))
  } catch {
    return schema.parse({})
  }
}

export function preferences(): Readonly<Preferences> {
  return (current ??= read())
}

export function prefer(changes: Partial<Preferences>): void {
  const before = JSON.stringify(preferences())
  current = { ...preferences(), ...changes }
  try {
    if (JSON.stringify(current) !== before) writeWhole(path(), JSON.stringify(current, null, 2))
  } catch {
    // A full disk must not stop the GM from opening or rescuing a campaign.
  }
}

export function campaignFolder(): string {
  return preferences().campaignFolder ?? join(app.getPath('documents'), 'Tallow')
}
