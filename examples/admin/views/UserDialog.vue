<script setup lang="ts">
import { ElMessage, type FormInstance, type FormRules } from 'element-plus'
import { onUnmounted, reactive, ref } from 'vue'
import { createUser, fieldErrorsOf, getUser, updateUser } from '../api'
import { ROLES, TEAMS, type UserDetails } from '../model'

// `reload` is no event, since a save may end after the dialog has gone.
const { id, reload } = defineProps<{ id: string; reload: () => void }>()
const emit = defineEmits<{ close: [] }>()

const isNew = id === 'new'
const isOpen = ref(isNew)
const isSaving = ref(false)
const formRef = ref<FormInstance>()
const errors = ref<Record<string, string>>({})
const form = reactive<UserDetails>({
  name: '',
  email: '',
  role: 'viewer',
  teams: [],
  storage: 5,
  isActive: true,
})

const rules = reactive<FormRules<UserDetails>>({
  name: [{ required: true, whitespace: true, message: 'Enter a name.', trigger: 'blur' }],
  email: [
    { required: true, message: 'Enter an email address.', trigger: 'blur' },
    { type: 'email', message: 'This is not an email address.', trigger: 'blur' },
  ],
  storage: [{ required: true, message: 'Enter a size.', trigger: 'change' }],
})

async function load() {
  const loading = new AbortController()
  onUnmounted(() => loading.abort())
  try {
    Object.assign(form, (await getUser(id, loading.signal)).data)
    isOpen.value = true
  } catch {
    emit('close')
  }
}

async function save() {
  errors.value = {}
  if (!(await formRef.value?.validate().catch(() => false))) return
  isSaving.value = true
  try {
    const { data } = await (isNew ? createUser(form) : updateUser(id, form))
    ElMessage.success(`${data.name} was saved.`)
    emit('close')
  } catch (error) {
    errors.value = fieldErrorsOf(error)
  } finally {
    isSaving.value = false
    reload()
  }
}

if (!isNew) void load()
</script>

<template>
  <el-dialog
    :model-value="isOpen"
    :title="isNew ? 'Add user' : `Edit user ${id}`"
    width="min(500px, 94vw)"
    :close-on-click-modal="false"
    @close="emit('close')"
  >
    <el-form
      ref="formRef"
      :model="form"
      :rules="rules"
      label-width="auto"
      require-asterisk-position="right"
      :toolname="isNew ? 'add_user' : 'edit_user'"
      :tooldescription="isNew ? 'Adds a user.' : `Changes user ${id}.`"
      toolautosubmit
    >
      <el-form-item label="Name" prop="name" :error="errors.name">
        <el-input v-model="form.name" />
      </el-form-item>
      <el-form-item label="Email" prop="email" :error="errors.email">
        <el-input v-model="form.email" />
      </el-form-item>
      <el-form-item label="Role" prop="role" :error="errors.role">
        <el-select v-model="form.role">
          <el-option v-for="(label, value) in ROLES" :key="value" :label :value />
        </el-select>
      </el-form-item>
      <el-form-item label="Teams" prop="teams">
        <el-select v-model="form.teams" multiple placeholder="None">
          <el-option v-for="(label, value) in TEAMS" :key="value" :label :value />
        </el-select>
      </el-form-item>
      <el-form-item label="Storage (GB)" prop="storage" :error="errors.storage">
        <el-input-number v-model="form.storage" :min="1" :max="500" :precision="0" />
      </el-form-item>
      <el-form-item label="Active" prop="isActive">
        <el-switch v-model="form.isActive" />
      </el-form-item>
    </el-form>
    <template #footer>
      <el-button @click="emit('close')">Cancel</el-button>
      <el-button type="primary" :loading="isSaving" data-webmcp-submit @click="save"
        >Save</el-button
      >
    </template>
  </el-dialog>
</template>
