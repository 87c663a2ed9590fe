/* A panic ends the packaged program, so nothing reads the tables for unwinding the stack. */
SECTIONS { /DISCARD/ : { *(.eh_frame) *(.gcc_except_table*) } } INSERT AFTER .text;
