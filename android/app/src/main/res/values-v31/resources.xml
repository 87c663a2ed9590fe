<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- From Android 12 the system draws the splash: the app's icon on this colour. -->
    <style name="Mancala" parent="EdgeToEdge">
        <item name="android:windowBackground">@color/table</item>
    </style>
</resources>
