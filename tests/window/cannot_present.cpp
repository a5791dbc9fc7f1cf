// A Vulkan driver that is Mesa's software renderer, except that it can present to no window.

#include <cstdint>
#include <cstring>
#include <dlfcn.h>

template <typename Function> static Function *of_mesa(const char *name) {
    static void *mesa = dlopen("libvulkan_lvp.so", RTLD_NOW);
    return reinterpret_cast<Function *>(dlsym(mesa, name));
}

static int supports_no_surface(void *, uint32_t, uint64_t, uint32_t *is_supported) {
    *is_supported = 0;
    return 0;
}

extern "C" int vk_icdNegotiateLoaderICDInterfaceVersion(uint32_t *version) {
    return of_mesa<int(uint32_t *)>("vk_icdNegotiateLoaderICDInterfaceVersion")(version);
}

extern "C" void *vk_icdGetInstanceProcAddr(void *instance, const char *name) {
    if (std::strcmp(name, "vkGetPhysicalDeviceSurfaceSupportKHR") == 0) {
        return reinterpret_cast<void *>(supports_no_surface);
    }
    return of_mesa<void *(void *, const char *)>("vk_icdGetInstanceProcAddr")(instance, name);
}
