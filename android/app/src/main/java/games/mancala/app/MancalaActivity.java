package games.mancala.app;

import android.app.NativeActivity;
import android.content.Intent;
import android.net.Uri;
import android.os.Bundle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Passes on what Android tells only a subclass: new links and chosen files. The other half is
 * src/platform/android/activity.rs.
 */
public final class MancalaActivity extends NativeActivity {
    private static final int OPEN = 1;
    private static final int SAVE = 2;

    static {
        // NativeActivity loads the library in a way that leaves the methods below unbound.
        System.loadLibrary("mancala");
    }

    // Both are lost if Android ends the process while its chooser is up.
    private int mostBytes;
    private byte[] unsaved;

    private static native void linkOpened(String link);

    private static native void fileOpened(byte[] bytes);

    private static native void fileFailed(String cause);

    public void chooseFile(int mostBytes) {
        this.mostBytes = mostBytes;
        startActivityForResult(chooser(Intent.ACTION_OPEN_DOCUMENT, "*/*"), OPEN);
    }

    public void saveFile(String name, byte[] bytes) {
        unsaved = bytes;
        // With any other type, the chooser may add an ending to the name.
        Intent chooser = chooser(Intent.ACTION_CREATE_DOCUMENT, "application/octet-stream");
        startActivityForResult(chooser.putExtra(Intent.EXTRA_TITLE, name), SAVE);
    }

    private static Intent chooser(String action, String type) {
        return new Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(type);
    }

    @Override
    protected void onCreate(Bundle saved) {
        // After ending the process, Android starts it again with the link that it first had.
        if (saved != null) {
            getIntent().setData(null);
        }
        super.onCreate(saved);
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        if (intent.getDataString() != null) {
            linkOpened(intent.getDataString());
        }
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        super.onActivityResult(request, result, answer);
        byte[] bytes = unsaved;
        unsaved = null;
        if (result == RESULT_OK && answer != null) {
            // The file may be in a cloud.
            new Thread(() -> transfer(request, answer.getData(), bytes)).start();
        }
    }

    private void transfer(int request, Uri file, byte[] bytes) {
        try {
            if (request == OPEN && mostBytes > 0) {
                fileOpened(read(file));
            } else if (request == SAVE && bytes != null) {
                write(file, bytes);
            } else {
                fileFailed("Android closed the app meanwhile");
            }
        } catch (IOException | RuntimeException | OutOfMemoryError cause) {
            fileFailed(cause.toString());
        }
    }

    private byte[] read(Uri file) throws IOException {
        try (InputStream input = getContentResolver().openInputStream(file)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] chunk = new byte[1 << 16];
            while (bytes.size() < mostBytes) {
                int count = input.read(chunk, 0, Math.min(chunk.length, mostBytes - bytes.size()));
                if (count < 0) {
                    break;
                }
                bytes.write(chunk, 0, count);
            }
            return bytes.toByteArray();
        }
    }

    private void write(Uri file, byte[] bytes) throws IOException {
        try (OutputStream output = getContentResolver().openOutputStream(file, "wt")) {
            output.write(bytes);
        }
    }
}
