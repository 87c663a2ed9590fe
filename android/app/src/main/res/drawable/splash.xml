<?xml version="1.0" encoding="utf-8"?>
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/table" />
    <item
        android:width="120dp"
        android:height="120dp"
        android:drawable="@mipmap/icon"
        android:gravity="center" />
</layer-list>
