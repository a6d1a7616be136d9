<template>
  <RouterView v-slot="{ Component, route }">
    <Transition v-if="Component" mode="out-in">
      <Suspense>
        <component :is="Component" :key="route.path" />
      </Suspense>
    </Transition>
  </RouterView>
</template>
