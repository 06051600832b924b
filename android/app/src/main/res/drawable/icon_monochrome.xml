<?xml version="1.0" encoding="utf-8"?>
<!-- The outlines of core/app/art/backdrop/logo.svg, inside the circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="360" android:viewportHeight="360">
    <group android:translateX="78" android:translateY="80">
        <group android:translateX="146" android:translateY="40" android:rotation="32" android:scaleX="1.2" android:scaleY="1.2">
            <path android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-6 43V0H6V47" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-1.5 -19h3q2 0 2 2v14q0 2 -2 2h-3q-2 0 -2 -2v-14q0 -2 2 -2Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="1.3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-3-9l6-2" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-18 2q-3-8 4-6Q0-5 14-4q7-2 4 6-2 2-5 1H-13q-3 1-5-1Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-5 -22a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="1.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-3 -0.5a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z" />
        </group>
        <group android:translateX="96" android:translateY="134" android:scaleX="1.38" android:scaleY="1.38">
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-52 8C-54-26-30-44 0-44S55-26 52 8C50 36 28 44 0 44S-50 36-52 8Z" />
            <group android:scaleX="2.15" android:scaleY="2.15">
                <path android:fillColor="#3B2A1E" android:pathData="M-10.2 0a2.7 3.4 0 1 0 5.4 0a2.7 3.4 0 1 0 -5.4 0Z" />
                <path android:fillColor="#3B2A1E" android:pathData="M4.8 0a2.7 3.4 0 1 0 5.4 0a2.7 3.4 0 1 0 -5.4 0Z" />
                <path android:strokeColor="#3B2A1E" android:strokeWidth="1.6" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-5.5 8h11q-1 7-5.5 7t-5.5-7Z" />
            </group>
        </group>
        <group android:translateX="80" android:translateY="84" android:rotation="-12" android:scaleX="1.65" android:scaleY="1.65">
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-16 0L-20-20-9-11 0-25 9-11 20-20 16 0Q0 4-16 0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-22.8 -21a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M17.2 -21a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-2.8 -26a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="1.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-3.2 -6a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0Z" />
        </group>
        <path android:strokeColor="#3B2A1E" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M20 11q1.9 11 13 13q-11 1.9 -13 13q-1.9 -11 -13 -13q11 -1.9 13 -13Z" />
        <path android:strokeColor="#3B2A1E" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M181 91q1.3 7.6 9 9q-7.6 1.3 -9 9q-1.3 -7.6 -9 -9q7.6 -1.3 9 -9Z" />
    </group>
</vector>
