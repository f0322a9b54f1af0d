import { expect, test, vi } from 'vitest'
import { renamePatiently } from './renaming'

const failing = (code) => () => {
  throw Object.assign(new Error(code), { code })
}

test('a rename is tried again while the file is in use', () => {
  const rename = vi
    .fn()
    .mockImplementationOnce(failing('EPERM'))
    .mockImplementationOnce(failing('EBUSY'))
  renamePatiently('a', 'b', rename)
  expect(rename.mock.calls).toEqual(Array(3).fill(['a', 'b']))
})

test('any other failure is final', () => {
  const rename = vi.fn(failing('ENOSPC'))
  expect(() => renamePatiently('a', 'b', rename)).toThrow('ENOSPC')
  expect(rename).toHaveBeenCalledOnce()
})
