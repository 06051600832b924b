<?xml version="1.0" encoding="utf-8"?>
<!-- core/app/art/backdrop/logo.svg, inside the circle that every launcher shows. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="108dp" android:height="108dp" android:viewportWidth="360" android:viewportHeight="360">
    <group android:translateX="78" android:translateY="80">
        <group android:translateX="146" android:translateY="40" android:rotation="32" android:scaleX="1.2" android:scaleY="1.2">
            <path android:fillColor="#F1F6F9" android:pathData="M-6 0V88l6 9 6-9V0Z" />
            <path android:fillColor="#B5C4D0" android:pathData="M0 0V97l6-9V0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-6 0V88l6 9 6-9V0Z" />
            <path android:fillColor="#D9482B" android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-1.5 -19h3q2 0 2 2v14q0 2 -2 2h-3q-2 0 -2 -2v-14q0 -2 2 -2Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="1.3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-3-9l6-2" />
            <path android:fillColor="#F2B632" android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-18 2q-3-8 4-6Q0-5 14-4q7-2 4 6-2 2-5 1H-13q-3 1-5-1Z" />
            <path android:fillColor="#F2B632" android:strokeColor="#3B2A1E" android:strokeWidth="3.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-5 -22a5 5 0 1 0 10 0a5 5 0 1 0 -10 0Z" />
            <path android:fillColor="#6BB7D9" android:strokeColor="#3B2A1E" android:strokeWidth="1.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-3 -0.5a3 3 0 1 0 6 0a3 3 0 1 0 -6 0Z" />
        </group>
        <group android:translateX="96" android:translateY="134" android:scaleX="1.38" android:scaleY="1.38">
            <path android:fillColor="#BDBAB2" android:pathData="M-52 8C-54-26-30-44 0-44S55-26 52 8C50 36 28 44 0 44S-50 36-52 8Z" />
            <path android:fillColor="#A69E9B" android:pathData="M-41.3 32.4C-32.2 37.3 -20.3 39.1 -7 39.1C21 39.1 43 31.1 45 3.1C46.6 -14.5 40.6 -27.8 30.3 -36.6C44.8 -28.3 53.9 -13.3 52 8C50 36 28 44 0 44C-17 44 -31.8 41 -41.3 32.4Z" />
            <path android:fillColor="#8CC269" android:pathData="M-27 36C-26.3 37.4 -26.1 39.1 -26.4 40.6C-36.2 37.5 -43.9 32 -48.2 23.1C-48.1 23.2 -47.9 23.2 -47.8 23.3C-45.8 21 -42.8 19.9 -39.9 20.5C-36.9 21 -34.5 23 -33.4 25.8C-30.9 25.7 -28.6 27 -27.3 29.1C-26 31.2 -25.9 33.8 -27 36ZM46.7 25.9C43.5 31 39.1 34.8 33.8 37.6C33.1 35.7 33.3 33.6 34.5 31.9C35.7 30.1 37.8 29.1 40 29.3C41.3 27.2 43.5 25.9 46 25.9C46.2 25.9 46.4 25.9 46.7 25.9Z" />
            <path android:strokeColor="#FFF" android:strokeAlpha="0.65" android:strokeWidth="4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-41-10Q-37-24-25-30" />
            <path android:strokeColor="#7E7972" android:strokeWidth="1.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M49-11l-7 1-3-4M42-10l-2 5" />
            <path android:fillColor="#9B968E" android:pathData="M24.6 -25a2.4 2.4 0 1 0 4.8 0a2.4 2.4 0 1 0 -4.8 0Z" />
            <path android:fillColor="#9B968E" android:pathData="M-38 14a2 2 0 1 0 4 0a2 2 0 1 0 -4 0Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-52 8C-54-26-30-44 0-44S55-26 52 8C50 36 28 44 0 44S-50 36-52 8Z" />
            <group android:scaleX="2.15" android:scaleY="2.15">
                <path android:fillColor="#F0645A" android:fillAlpha="0.45" android:pathData="M-15.8 6a3.8 2.6 0 1 0 7.6 0a3.8 2.6 0 1 0 -7.6 0Z" />
                <path android:fillColor="#F0645A" android:fillAlpha="0.45" android:pathData="M8.2 6a3.8 2.6 0 1 0 7.6 0a3.8 2.6 0 1 0 -7.6 0Z" />
                <path android:fillColor="#3B2A1E" android:pathData="M-10.2 0a2.7 3.4 0 1 0 5.4 0a2.7 3.4 0 1 0 -5.4 0Z" />
                <path android:fillColor="#FFF" android:pathData="M-7.7 -1.2a1 1 0 1 0 2 0a1 1 0 1 0 -2 0Z" />
                <path android:fillColor="#3B2A1E" android:pathData="M4.8 0a2.7 3.4 0 1 0 5.4 0a2.7 3.4 0 1 0 -5.4 0Z" />
                <path android:fillColor="#FFF" android:pathData="M7.3 -1.2a1 1 0 1 0 2 0a1 1 0 1 0 -2 0Z" />
                <path android:fillColor="#8E2B2B" android:strokeColor="#3B2A1E" android:strokeWidth="1.6" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-5.5 8h11q-1 7-5.5 7t-5.5-7Z" />
                <path android:fillColor="#F29AA8" android:pathData="M-2.6 12.8a2.6 1.4 0 1 0 5.2 0a2.6 1.4 0 1 0 -5.2 0Z" />
            </group>
        </group>
        <group android:translateX="80" android:translateY="84" android:rotation="-12" android:scaleX="1.65" android:scaleY="1.65">
            <path android:fillColor="#F2B632" android:pathData="M-16 0L-20-20-9-11 0-25 9-11 20-20 16 0Q0 4-16 0Z" />
            <path android:fillColor="#DAA334" android:pathData="M-16 0 -16.3 -1.5Q-1.6 1.6 13 -2.1L15.9 -16.7L20 -20L16 0Q0 4 -16 0ZM7.1 -14 6 -13.1 -0.8 -23.7 0 -25 7.1 -14ZM-11.9 -13.3 -12 -13.1 -19.9 -19.6 -20 -20 -11.9 -13.3Z" />
            <path android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-16 0L-20-20-9-11 0-25 9-11 20-20 16 0Q0 4-16 0Z" />
            <path android:fillColor="#F2B632" android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-22.8 -21a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z" />
            <path android:fillColor="#F2B632" android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M17.2 -21a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z" />
            <path android:fillColor="#F2B632" android:strokeColor="#3B2A1E" android:strokeWidth="2.5" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-2.8 -26a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0 -5.6 0Z" />
            <path android:fillColor="#D9482B" android:strokeColor="#3B2A1E" android:strokeWidth="1.4" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M-3.2 -6a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0 -6.4 0Z" />
            <path android:fillColor="#FFFDF6" android:pathData="M-11.7 -5a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0 -3.4 0Z" />
            <path android:fillColor="#FFFDF6" android:pathData="M8.3 -5a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0 -3.4 0Z" />
        </group>
        <path android:fillColor="#FFD43B" android:strokeColor="#3B2A1E" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M20 11q1.9 11 13 13q-11 1.9 -13 13q-1.9 -11 -13 -13q11 -1.9 13 -13Z" />
        <path android:fillColor="#FFD43B" android:strokeColor="#3B2A1E" android:strokeWidth="3" android:strokeLineCap="round" android:strokeLineJoin="round" android:pathData="M181 91q1.3 7.6 9 9q-7.6 1.3 -9 9q-1.3 -7.6 -9 -9q7.6 -1.3 9 -9Z" />
    </group>
</vector>
