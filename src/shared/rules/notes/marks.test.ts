import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DICE, linkKeyOf, linksIn, readLink, tagsIn, withLinksRenamed } from './marks'
import { withoutSecrets } from './secrets'
import { applySplice, spliceBetween } from './splice'

test.each([
  ['[[Salt Gate]], [[salt  gate]]', '[[Brine Gate]], [[Brine Gate]]'],
  ['[[Salt Gate|the gate]] [[Salt Gate#Tolls]]', '[[Brine Gate|the gate]] [[Brine Gate#Tolls]]'],
  ['| [[Salt Gate\\|it]] |', '| [[Brine Gate\\|it]] |'],
  ['Salt Gate [[Salt Gates]] [[Inn|Salt Gate]]', 'Salt Gate [[Salt Gates]] [[Inn|Salt Gate]]'],
  ['`[[Salt Gate]]` \\[[Salt Gate]]', '`[[Salt Gate]]` \\[[Salt Gate]]'],
  ['```\n[[Salt Gate]]\n```\n[[Salt Gate]]', '```\n[[Salt Gate]]\n```\n[[Brine Gate]]'],
])('renaming Salt Gate in %j', (text, renamed) => {
  expect(withLinksRenamed(text, 'Salt Gate', 'Brine Gate')).toBe(renamed)
})

test.each(['Room #3', 'C# [draft] | old', '$& $1', '<b>"x"</b>', 'Чёрный мост', 'a\\'])(
  'a link still leads to a note renamed %s',
  (name) => {
    const links = linksIn(withLinksRenamed('See [[Old|it]].', 'Old', name))
    expect(links.map((link) => linkKeyOf(link.name))).toEqual([linkKeyOf(name)])
  },
)

test('a link shows its own words, if it has any', () => {
  expect(readLink('[[Vell|the city]]')).toEqual({ name: 'Vell', shown: 'the city' })
  expect(readLink('[[Vell#Docks]]')).toEqual({ name: 'Vell', shown: 'Vell#Docks' })
})

test('tags are not headings, numbers, code or parts of links', () => {
  const text = '# Title\n#Fen #fen, (#npc/dead) #мост #3 a#b `#code` [[Room #a]]'
  expect(tagsIn(text)).toEqual(['fen', 'npc/dead', 'мост'])
})

test('dice are found among words', () => {
  const text = 'Roll 2d6+1, d20 or 4d6kh3 for 3d6 x 10 gp; add6 d6s, 1d4-ish, d%.'
  expect(text.match(new RegExp(DICE, 'gu'))).toEqual([
    '2d6+1',
    'd20',
    '4d6kh3',
    '3d6 x 10',
    '1d4',
    'd%',
  ])
})

test.each([
  ['A %%b%%c %%d%%', 'A c '],
  ['A\n%%\nb\n\nc\n%%\nD', 'A\n\nD'],
  ['A %%never closed\n\nb', 'A '],
  ['A\n> [!SECRET]- Title\n> b\nrun on\n\nC', 'A\n\nC'],
  ['A\r\n> > [!secret]\r\n> > b\r\n\r\nC', 'A\r\n\r\nC'],
  ['> [!secret]\n> a %%b\n\nc%% D', ' D'],
  ['> [!note]\n> 50% known', '> [!note]\n> 50% known'],
])('without its secrets, %j is %j', (text, known) => {
  expect(withoutSecrets(text)).toBe(known)
})

test('a splice carries only what changed, and fits only its own text', () => {
  const splice = spliceBetween('a cold well', 'a cold, deep well')
  expect(splice.insert).toBe(', deep')
  expect(() => applySplice('a bold well', splice)).toThrow('changed while you were typing')
  const [head, tail] = ['a'.repeat(16_384 + 128 + 1), 'c'.repeat(40_000)]
  expect(spliceBetween(`${head}old${tail}`, `${head}new!${tail}`)).toMatchObject({
    keepStart: head.length,
    keepEnd: tail.length,
    insert: 'new!',
  })
  const texts = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '😀', '😁') })
  fc.assert(
    fc.property(texts, texts, (before, after) => {
      const sent = JSON.parse(JSON.stringify(spliceBetween(before, after)))
      expect(applySplice(before, sent)).toBe(after)
    }),
  )
})
