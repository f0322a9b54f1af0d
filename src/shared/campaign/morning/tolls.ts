import { writeList } from '../../rules/wording'
import { scoreOf } from '../characters/queries'
import type { Scene } from '../core/command'
import { useItem } from '../inventory/commands/items'
import { holderWithId, writeStack, type Item } from '../inventory/queries'
import { takeFrom } from '../inventory/stacks'
import { log } from '../log/writing'
import { castSpell } from '../magic/commands'
import { ritualFor } from '../magic/sets'
import { spendSet } from '../magic/spend-set'
import { takeInOrder, stacksCalled } from './carried'
import type { Night, Used } from './night'

function useCharges(scene: Scene, groupId: string, used: Used): void {
  const hasCharge = ({ charges, chargesUsed }: Item): boolean => chargesUsed < charges
  for (let spent = 0; spent < used.quantity; spent++) {
    const item = stacksCalled(scene.campaign, groupId, used).find(hasCharge)
    if (!item) return scene.warn(`${used.name} runs out of charges after ${spent}.`)
    useItem.handle(scene, { itemId: item.id })
  }
}

export function useUp(scene: Scene, groupId: string, used: Used): void {
  const { campaign } = scene
  const stacks = stacksCalled(campaign, groupId, used)
  if (stacks.some(({ charges }) => charges > 0)) return useCharges(scene, groupId, used)

  const { parts, short } = takeInOrder(stacks, used.quantity)
  const user = used.holderId
    ? holderWithId(campaign, used.holderId)
    : campaign.get('group', groupId)
  if (short > 0) scene.warn(`${user.name} is ${writeStack(used.name, short)} short.`)
  if (parts.length === 0) return

  for (const { item, taken } of parts) takeFrom(campaign, campaign.get('item', item.id), taken)
  const total = used.quantity - short
  const left = stacks.reduce((sum, { quantity }) => sum + quantity, 0) - total
  log(campaign, {
    text: `${user.name} used up ${writeStack(used.name, total)}`,
    detail: `${left || 'none'} left`,
  })
}

/** A ritual's time is part of the time that passed. */
export function spendMagic(scene: Scene, casting: Night['castings'][number]): void {
  const { campaign } = scene
  const caster = campaign.get('character', casting.characterId)
  const spell = campaign.get('spell', casting.spellId)
  for (let time = 0; time < casting.times; time++) {
    if (casting.as === 'spell') {
      castSpell.handle(scene, casting)
      continue
    }
    const detail =
      casting.as === 'tag'
        ? 'by its ritual tag'
        : spendSet(scene, spell, ritualFor(campaign, caster, spell).sets)
    log(campaign, { text: `${caster.name} performed ${spell.name} as a ritual`, detail })
  }
}

export function setHealth({ campaign, warn }: Scene, rows: Night['health']): void {
  const states: string[] = []
  for (const { characterId, hp, strengthLost, isDead } of rows) {
    const before = campaign.get('character', characterId)
    const { name, maxHp } = before
    campaign.update(before, (character) => {
      character.hp = hp ?? (isDead ? 0 : before.hp)
      if (strengthLost !== undefined) character.abilitiesLost.STR = strengthLost
      if (hp !== undefined && hp > 0) character.isCritical = false
      if (isDead) character.status = 'dead'
    })
    if (isDead) {
      log(campaign, { text: `${name} died`, about: { kind: 'character', id: characterId } })
      continue
    }
    if ((strengthLost ?? -1) >= scoreOf(before, 'STR'))
      warn(`${name} would have no STR left, which is death.`)
    if (hp !== undefined && hp > maxHp) warn(`${name} would have ${hp} hp, out of ${maxHp}.`)
    if (hp !== undefined) states.push(`${name} has ${hp} of ${maxHp} hp`)
    if (strengthLost !== undefined) states.push(`${name} is down ${strengthLost} STR`)
  }
  if (states.length > 0)
    log(campaign, { type: 'move', text: 'Hit points were set', detail: writeList(states) })
}
