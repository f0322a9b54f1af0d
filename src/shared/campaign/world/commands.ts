import { z } from 'zod'
import { dateSchema } from '../../rules/calendar/definition'
import { asLine, asName } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { capitalise } from '../../rules/wording'
import { calendarOf } from '../calendar/queries'
import { addCharacter } from '../characters/commands/characters'
import { nowOf, writeClockReading } from '../clock/queries'
import { defineCommand, type Scene } from '../core/command'
import { create } from '../core/editing'
import { idSchema } from '../core/kind'
import { log } from '../log/writing'
import { drawByName } from '../tables/queries'

/** A project's end or a quest's deadline, at this time of day on that date. Null takes it away. */
export const setDueDate = defineCommand(
  z.object({ id: idSchema, date: dateSchema.nullable() }),
  ({ campaign }, { id, date }) => {
    const record = campaign.find('quest', id) ?? campaign.get('project', id)
    const calendar = calendarOf(campaign)
    const { elapsed } = campaign.get('clock')
    const days = date && calendar.dayOf(date).serial - nowOf(campaign).day
    if (days !== null && days < 1) refuse('Choose a day after today.')
    const dueAt = days && elapsed + days * calendar.secondsPerDay

    if (record.kind === 'quest') campaign.put({ ...record, dueAt, isOverdue: false })
    else {
      const isNew = record.dueAt === null || record.isDone
      campaign.put({
        ...record,
        dueAt,
        isDone: false,
        secondsLeft: 0,
        startedAt: isNew ? elapsed : record.startedAt,
      })
      if (isNew && dueAt)
        log(campaign, {
          text: `Work began on ${record.name}`,
          detail: `until ${writeClockReading(campaign, dueAt)}`,
          about: { kind: 'project', id },
        })
    }
    return { step: `Set the date of ${record.name}` }
  },
)

/** Stops the work, or takes it up again with the time that it had left. */
export const pauseProject = defineCommand(z.object({ id: idSchema }), ({ campaign }, { id }) => {
  const project = campaign.get('project', id)
  const { elapsed } = campaign.get('clock')
  const { name, dueAt, secondsLeft, isDone } = project
  if (isDone || (dueAt === null && secondsLeft === 0)) refuse(`${name} is not under way.`)
  campaign.put(
    dueAt === null
      ? { ...project, startedAt: elapsed, dueAt: elapsed + secondsLeft, secondsLeft: 0 }
      : { ...project, dueAt: null, secondsLeft: dueAt - elapsed },
  )
  return { step: `${dueAt === null ? 'Resume' : 'Pause'} ${name}` }
})

function draw({ campaign, dice }: Scene, table: string): string {
  return drawByName(campaign, table, dice)?.text ?? ''
}

/** From the tables of those names, which the GM may have rewritten. */
export const rollNpc = defineCommand(z.object({}), (scene) => {
  const name = asName(draw(scene, 'Stranger’s name'))
  const done = addCharacter.handle(scene, addCharacter.args.parse({ name, role: 'npc' }))
  const about = `${draw(scene, 'NPC: trade')}, who ${draw(scene, 'NPC: manner')}`
  scene.campaign.put({
    ...scene.campaign.get('character', done.madeId),
    about: capitalise(asLine(about)),
    notes: `Wants ${draw(scene, 'NPC: wish')}.\n\n%%Secretly ${draw(scene, 'NPC: secret')}.%%`,
  })
  return done
})

export const rollRumour = defineCommand(z.object({}), (scene) => {
  const text = draw(scene, 'Rumour') || refuse('The table called Rumour is empty.')
  const name = asName(text)
  return create.handle(scene, {
    kind: 'rumour',
    fields: { name, notes: name === text ? '' : text },
  })
})
