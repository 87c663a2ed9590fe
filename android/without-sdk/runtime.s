// Stands in for the little code that the NDK links into every library.

    .text
    .globl _Unwind_Backtrace, _Unwind_FindEnclosingFunction, _Unwind_GetCFA, _Unwind_GetIP
    .globl pthread_atfork

// A panic aborts in this build, so only backtraces come to libunwind, and find the stack empty.
_Unwind_Backtrace:
    mov w0, #5 // _URC_END_OF_STACK
    ret
_Unwind_FindEnclosingFunction:
_Unwind_GetCFA:
_Unwind_GetIP:
    mov x0, xzr
    ret

pthread_atfork:
    mov x3, xzr // No handle for this library, which is never unloaded.
    b __register_atfork
