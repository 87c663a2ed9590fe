// The app is the Rust library; this is its entry point, in src/platform/ios.
extern void mancala_main(void);

int main(void) {
    mancala_main();
    return 0;
}
