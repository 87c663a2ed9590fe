<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <string name="app_name" translatable="false">Mancala</string>

    <color name="table">#1b403b</color>

    <style name="EdgeToEdge" parent="android:Theme.Material.NoActionBar">
        <item name="android:navigationBarColor">@android:color/transparent</item>
        <item name="android:statusBarColor">@android:color/transparent</item>
        <item name="android:windowLayoutInDisplayCutoutMode" tools:targetApi="27">shortEdges</item>
    </style>

    <style name="Mancala" parent="EdgeToEdge">
        <item name="android:windowBackground">@drawable/splash</item>
    </style>
</resources>
