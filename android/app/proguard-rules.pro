# JNA's native half finds its Java half by name. It binds the core's functions, structures and callbacks by reflection,
# and reads the order of a structure's fields from an annotation.
-keep class com.sun.jna.** { *; }
-keep class org.roundstone.core.** { *; }
-keepattributes RuntimeVisibleAnnotations,InnerClasses,EnclosingMethod,Signature

# JNA's support for desktop windows, which Android never reaches.
-dontwarn java.awt.**
