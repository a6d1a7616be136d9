import type { ReactNode } from 'react'
import type { FieldError } from 'react-hook-form'
import { Problem } from './Problem'

interface Props {
  label: string
  error?: FieldError
  children: ReactNode
}

export function Field({ label, error, children }: Props) {
  return (
    <label className="field">
      {label}
      {children}
      <Problem error={error} />
    </label>
  )
}
