// The app that the snippets on forms stand in.
interface SignUp {
  email: string
  plan: string
}
declare const signUpSchema: import('zod').ZodType<SignUp, SignUp>
declare function signUp(values: SignUp): Promise<string>
declare function saveProfile(state: { error?: string }, data: FormData): Promise<{ error?: string }>
declare function PlanPicker(props: { value: string; onChange(plan: string): void }): null
