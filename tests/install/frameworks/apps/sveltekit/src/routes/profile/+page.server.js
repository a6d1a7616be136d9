import { fail } from '@sveltejs/kit'
import { message, setError, superValidate } from 'sveltekit-superforms'
import { zod4 } from 'sveltekit-superforms/adapters'
import { z } from 'zod'

const schema = zod4(z.object({ nickname: z.string().min(2, 'Too short.') }))

export const load = async () => ({ form: await superValidate(schema) })

export const actions = {
  async default({ request }) {
    const form = await superValidate(request, schema)
    if (!form.valid) return fail(400, { form })
    if (form.data.nickname === 'root') return setError(form, 'nickname', 'Taken.')
    return message(form, `Saved ${form.data.nickname}.`)
  },
}
