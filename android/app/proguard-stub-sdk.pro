# The stub SDK's android.jar shows hidden APIs, which mention classes that it lacks.
-dontwarn com.android.**
-dontwarn java.time.InstantSource
