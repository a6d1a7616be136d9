import { useWebMCPAction } from '@webmcp/react'
import { renderToString } from 'react-dom/server'
import { expect, test } from 'vitest'

test('on a server, a form posts to its server action without scripts', () => {
  // What a bundler adds to a server action.
  const save = Object.assign(async () => {}, {
    $$FORM_ACTION: () => ({
      name: '$ACTION_ID_save',
      method: 'POST',
      encType: 'multipart/form-data',
    }),
  })
  function Form() {
    const { ref, action } = useWebMCPAction(save, { name: 'save', description: 'Saves.' })
    return <form ref={ref} action={action} />
  }
  expect(renderToString(<Form />)).toMatch(/method="POST".*name="\$ACTION_ID_save"/)
})
