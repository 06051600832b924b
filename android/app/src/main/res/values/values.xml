<?xml version="1.0" encoding="utf-8"?>
<resources xmlns:tools="http://schemas.android.com/tools">
    <string name="app_name" translatable="false">Roundstone</string>
    <color name="parchment">#FBF1D9</color>

    <style name="Theme.Roundstone" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:forceDarkAllowed" tools:targetApi="29">false</item>
        <item name="android:windowBackground">@color/parchment</item>
    </style>
</resources>
