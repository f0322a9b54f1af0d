import { z } from 'zod'
import { LONGEST_TEXT } from '../../rules/limits'
import { refuse } from '../../rules/refusal'
import { shorten } from '../../rules/wording'
import { todayOf } from '../clock/queries'
import type { Campaign } from '../core/campaign'
import { defineCommand, newId, type Scene } from '../core/command'
import { idSchema } from '../core/kind'
import { nextNumberOf, presentSessionOf, type Session } from './queries'
import { draftRecapOf } from './recap'
import { session as sessionKind } from './records'
import { writeSession } from './terms'

const one = z.object({ id: idSchema })

function makeSession({ campaign, dice }: Scene, model?: Session): Session {
  const number = nextNumberOf(campaign)
  const { title, prep, neededIds } = model ?? {}
  const session = sessionKind.schema.parse({
    id: newId(dice),
    kind: 'session',
    number,
    title,
    prep,
    neededIds,
  })
  campaign.put(session)
  return session
}

/** The next in number. A copy of another takes its prep, and nothing that was played. */
export const addSession = defineCommand(
  z.object({ copyOf: idSchema.optional() }),
  (scene, { copyOf }) => {
    const session = makeSession(scene, copyOf ? scene.campaign.get('session', copyOf) : undefined)
    return { step: `Add ${writeSession(session)}`, madeId: session.id }
  },
)

function close(campaign: Campaign): Session | undefined {
  const session = presentSessionOf(campaign)
  if (session) campaign.put({ ...session, to: todayOf(campaign).date })
  campaign.put({ ...campaign.get('settings'), sessionId: null })
  return session
}

/** From now on the log is this session's. Without an id, it is a new one. */
export const startSession = defineCommand(
  z.object({ id: idSchema.optional(), today: z.iso.date() }),
  (scene, { id, today }) => {
    const { campaign } = scene
    const present = presentSessionOf(campaign)
    if (present && present.id === id) refuse(`${writeSession(present)} is already going on.`)
    if (present) scene.warn(`${writeSession(present)} is still going on.`, 'End it')
    close(campaign)

    const session = id ? campaign.get('session', id) : makeSession(scene)
    const atTheTable = campaign
      .ofKind('character')
      .filter(
        ({ role, status, absent, groupId }) =>
          role === 'player' && status === 'alive' && !absent && groupId,
      )
    const beginning = {
      from: todayOf(campaign).date,
      playedOn: session.playedOn ?? today,
      attendeeIds: atTheTable.map(({ id }) => id),
    }
    campaign.put({ ...session, ...(session.from === null && beginning), to: null })
    campaign.put({ ...campaign.get('settings'), sessionId: session.id })
    return { step: `Start ${writeSession(session)}`, madeId: session.id }
  },
)

/** A recap is drafted, unless there is one. */
export const endSession = defineCommand(z.object({}), ({ campaign }) => {
  const { id } = close(campaign) ?? refuse('No session is going on.')
  const session = campaign.get('session', id)
  if (!session.recap.trim())
    campaign.put({ ...session, recap: shorten(draftRecapOf(campaign, session), LONGEST_TEXT) })
  return { step: `End ${writeSession(session)}`, madeId: id }
})

/** Below whatever the GM has written, which stays. */
export const draftRecap = defineCommand(one, ({ campaign }, { id }) => {
  const session = campaign.get('session', id)
  const draft = draftRecapOf(campaign, session) || refuse('Its log has nothing to tell yet.')
  if (session.recap.includes(draft)) refuse('The recap already has all that the log tells.')
  campaign.put({
    ...session,
    recap: shorten(`${session.recap.trim()}\n\n${draft}`.trim(), LONGEST_TEXT),
  })
  return { step: 'Draft the recap' }
})

/** In the present session, whoever has not come is absent from fights and shares too. */
export const setAttendance = defineCommand(
  one.extend({ characterId: idSchema, hasCome: z.boolean() }),
  ({ campaign }, { id, characterId, hasCome }) => {
    const session = campaign.get('session', id)
    const character = campaign.get('character', characterId)
    const others = session.attendeeIds.filter((other) => other !== characterId)
    campaign.put({ ...session, attendeeIds: hasCome ? [...others, characterId] : others })
    if (presentSessionOf(campaign)?.id === id) campaign.put({ ...character, absent: !hasCome })
    return { step: `Mark ${character.name} ${hasCome ? 'present' : 'absent'}` }
  },
)
