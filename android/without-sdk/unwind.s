// Stands in for the NDK's libunwind. A panic aborts in this build, so only backtraces come here,
// and they find the stack empty.

    .text
    .globl _Unwind_Backtrace
_Unwind_Backtrace:
    mov w0, #5 // _URC_END_OF_STACK
    ret
