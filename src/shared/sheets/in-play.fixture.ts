import { delving } from '../campaign/dungeons/delving.fixture'

/**
 * The sample in the middle of a session, with a record of every kind. The party has looked in two
 * markets, one of them secret, has mapped rooms H, 1 and 2, and is fighting a hidden foe among others.
 */
export async function inPlay(game = 'old-school') {
  const gm = await delving({}, game)
  const { campaign, send } = gm
  const first = (kind) => campaign.ofKind(kind)[0]
  const marketOf = (kind) => campaign.ofKind('market').find((each) => each.marketKind === kind)
  const characterId = gm.person('Brannoc').id

  for (const kind of ['city', 'village']) {
    send('lookForMaterials', { groupId: 'party', marketId: marketOf(kind).id, level: 2 })
  }
  send('edit', { id: marketOf('village').id, fields: { secret: true } })
  const shelf = { table: 'Goods: curiosities', draws: 2, intervalDays: 7 }
  send('create', { kind: 'shelf', fields: { marketId: marketOf('city').id, ...shelf } })
  send('create', { kind: 'group', fields: { name: 'The rivals' } })
  send('create', { kind: 'stash', fields: { name: 'Handcart', groupId: 'party' } })
  send('create', { kind: 'portrait', fields: { characterId, image: 'UklGRg==' } })

  gm.enter()
  send('addLight', { groupId: 'party', name: 'Glow', turns: 20 })
  send('edit', { id: gm.delve().id, fields: { mapperId: characterId } })
  gm.go([1, 2])

  send('startFight', { groupId: 'party', foes: [{ number: '3', monster: first('monster').id }] })
  const [seen, hidden] = campaign.ofKind('creature')
  send('giveCondition', { ids: [seen.id], name: 'prone' })
  send('giveCondition', { ids: [hidden.id], name: 'hidden' })

  // No party could have all these under way in the middle of a fight.
  const { elapsed } = campaign.get('clock')
  const running = { characterId, startedAt: elapsed, endsAt: elapsed + 600 }
  const { from } = marketOf('city').periods.at(-1)
  const marketId = marketOf('wilderness').id
  campaign.put({ id: 'search', kind: 'search', ...running, marketId, from, rolls: [] })
  campaign.put({ id: 'ritual', kind: 'ritual', ...running, helperIds: [], spellName: 'Light' })
  campaign.put({
    ...first('monster'),
    id: 'band',
    kind: 'band',
    count: 2,
    placeId: null,
    characterId,
    hostile: true,
  })
  campaign.put({
    id: 'working',
    kind: 'working',
    riteId: first('rite').id,
    characterId,
    placeId: null,
    monsterId: null,
    stage: 'inEffect',
    since: elapsed,
    dueAt: null,
    lasts: '',
    rolls: [],
    realRoll: null,
  })
  return { ...gm, marketOf, hiddenId: hidden.id }
}
