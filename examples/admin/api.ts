import axios from 'axios'
import { ElMessage } from 'element-plus'
import type { Settings, User, UserDetails } from './model'

const http = axios.create({ baseURL: '/admin/api', timeout: 15_000 })

/** The server's message for each field that it refused. */
export function fieldErrorsOf(error: unknown): Record<string, string> {
  return (axios.isAxiosError(error) && error.response?.data?.errors) || {}
}

// A form shows the errors of its own fields. Any other failure is a toast.
http.interceptors.response.use(undefined, (error) => {
  if (!axios.isCancel(error) && error.response?.status !== 422) {
    ElMessage.error(error.response?.data?.message ?? 'The server did not answer.')
  }
  return Promise.reject(error)
})

export const listUsers = (signal: AbortSignal) => http.get<User[]>('/users', { signal })
export const getUser = (id: string, signal: AbortSignal) =>
  http.get<User>(`/users/${id}`, { signal })
export const createUser = (details: UserDetails) => http.post<User>('/users', details)
export const updateUser = (id: string, details: UserDetails) =>
  http.put<User>(`/users/${id}`, details)
export const deleteUser = (id: number) => http.delete(`/users/${id}`)
export const getSettings = () => http.get<Settings>('/settings')
export const updateSettings = (settings: Settings) => http.put<Settings>('/settings', settings)
