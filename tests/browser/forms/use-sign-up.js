import { useForm } from '@tanstack/react-form'
import { FieldError, useWebMCPForm } from '@webmcp/react'

export function useSignUp() {
  const form = useForm({
    defaultValues: { email: '', plan: 'free' },
    validators: { onChange: signUpSchema },
    onSubmit: ({ value }) => signUp(value),
  })
  const { ref } = useWebMCPForm({
    name: 'sign_up',
    description: 'Creates an account.',
    inputSchema: signUpSchema,
    ownsSubmit: true,
    fill({ email, plan }) {
      form.setFieldValue('email', email)
      form.setFieldValue('plan', plan)
    },
    async execute() {
      await form.handleSubmit()
      if (form.state.isValid && form.state.isSubmitSuccessful) return 'Signed up.'
      const fields = Object.entries(form.getAllErrors().fields)
      throw new FieldError(fields.map(([name, { errors }]) => [name, errors[0]]))
    },
  })
  return { form, ref }
}
