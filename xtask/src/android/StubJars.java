import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Makes the stub SDK's jars. Arguments: Robolectric's android-all jar, the platform folder, the build tools folder. */
class StubJars {
    public static void main(String[] arguments) throws IOException {
        // Java 8's API is close to that of Android 8, so a call that is too new for it fails to compile.
        Map<String, byte[]> java = read(Path.of(System.getProperty("java.home"), "lib", "ct.sym"), name ->
                name.matches("8\\w*/java\\.(base|logging|xml)/.+/.+\\.sig")
                        ? name.split("/", 3)[2].replaceAll("sig$", "class")
                        : null);
        Map<String, byte[]> android = read(Path.of(arguments[0]), name ->
                name.matches("(android|dalvik|libcore|javax|org|res)/.+|resources\\.arsc|AndroidManifest\\.xml")
                        ? name
                        : null);
        android.putAll(java);
        write(Path.of(arguments[1], "android.jar"), android);
        write(Path.of(arguments[1], "core-for-system-modules.jar"), java);
        String lambdas = "java/lang/invoke/LambdaMetafactory.class";
        write(Path.of(arguments[2], "core-lambda-stubs.jar"), Map.of(lambdas, java.get(lambdas)));
    }

    /** The files of an archive to which {@code rename} gives a name. */
    static Map<String, byte[]> read(Path archive, UnaryOperator<String> rename) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (ZipFile zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.isDirectory() ? null : rename.apply(entry.getName());
                if (name != null) {
                    byte[] bytes = zip.getInputStream(entry).readAllBytes();
                    files.put(name, name.endsWith(".class") ? stub(bytes) : bytes);
                }
            }
        }
        return files;
    }

    /** Every method throws, as in the real android.jar. The plugin's mockable-jar step fails on real bodies. */
    static byte[] stub(byte[] original) {
        ClassReader reader = new ClassReader(original);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        ClassVisitor visitor = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String type, String parent, String[] interfaces) {
                super.visit(Math.min(version, Opcodes.V17), access, name, type, parent, interfaces);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String descriptor, String type, String[] thrown) {
                MethodVisitor method = super.visitMethod(access, name, descriptor, type, thrown);
                if ((access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) != 0) {
                    return method;
                }
                return new MethodVisitor(Opcodes.ASM9, method) {
                    @Override
                    public void visitEnd() {
                        visitCode();
                        // The mockable jar's constructors return, which the JVM allows only after such a call.
                        if (name.equals("<init>") && reader.getSuperName() != null) {
                            visitVarInsn(Opcodes.ALOAD, 0);
                            visitMethodInsn(Opcodes.INVOKESPECIAL, reader.getSuperName(), name, "()V", false);
                        }
                        visitInsn(Opcodes.ACONST_NULL);
                        visitInsn(Opcodes.ATHROW);
                        visitMaxs(0, 0);
                        super.visitEnd();
                    }
                };
            }
        };
        reader.accept(visitor, ClassReader.SKIP_CODE);
        return writer.toByteArray();
    }

    static void write(Path jar, Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                // aapt2 maps this one into memory.
                if (file.getKey().equals("resources.arsc")) {
                    CRC32 checksum = new CRC32();
                    checksum.update(file.getValue());
                    entry.setMethod(ZipEntry.STORED);
                    entry.setSize(file.getValue().length);
                    entry.setCrc(checksum.getValue());
                }
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }
}
